#pragma once

#include <vector>

namespace sortie::generator {

/// The outline of the ground or of a ceiling, drawn from left to right: the rock's thickness at each column's edge.
class Profile {
public:
    explicit Profile(int start) : m_edges{start} {}

    int width() const { return static_cast<int>(m_edges.size()) - 1; }
    int at(int edge) const { return m_edges[edge]; }
    int last() const { return m_edges.back(); }

    /// Does nothing if `columns` is not positive.
    void flat(int columns);
    void slopeTo(int thickness);
    /// The whole change in one column.
    void cliffTo(int thickness) { m_edges.push_back(thickness); }
    /// Slopes of `rise` rows with a ledge between them.
    void terraceTo(int thickness, int rise, int ledge);

    /// Cuts or extends it to `columns`, and slopes it back to the thickness that it started with.
    void endAt(int columns);
    void limit(int edge, int thickness);
    /// Takes rock away until no cliff is left.
    void wearDown();

private:
    std::vector<int> m_edges;
};

} // namespace sortie::generator
