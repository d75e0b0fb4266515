#include "game/scramble/generator/profile.h"

#include <algorithm>

namespace sortie::generator {

void Profile::flat(int columns) {
    for (int column = 0; column < columns; ++column)
        cliffTo(last());
}

void Profile::slopeTo(int thickness) {
    while (last() != thickness)
        cliffTo(last() + (last() < thickness ? 1 : -1));
}

void Profile::terraceTo(int thickness, int rise, int ledge) {
    while (last() != thickness) {
        slopeTo(std::clamp(thickness, last() - rise, last() + rise));
        if (last() != thickness)
            flat(ledge);
    }
}

void Profile::endAt(int columns) {
    flat(columns - width());
    m_edges.resize(columns + 1);
    for (int edge = 0; edge <= columns; ++edge) {
        const int toGo = columns - edge;
        m_edges[edge] = std::clamp(m_edges[edge], at(0) - toGo, at(0) + toGo);
    }
}

void Profile::limit(int edge, int thickness) {
    m_edges[edge] = std::min(m_edges[edge], thickness);
}

void Profile::wearDown() {
    for (int edge = 1; edge <= width(); ++edge)
        limit(edge, at(edge - 1) + 1);
    for (int edge = width() - 1; edge >= 0; --edge)
        limit(edge, at(edge + 1) + 1);
}

} // namespace sortie::generator
