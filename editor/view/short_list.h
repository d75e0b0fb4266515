#pragma once

#include <QSize>

namespace sortie {

/// A list that asks for only a few lines, and so leaves a low window's room to the panels that cannot scroll as well.
template <typename List>
class ShortList : public List {
public:
    using List::List;
    QSize sizeHint() const override { return {List::sizeHint().width(), 4 * this->fontMetrics().height()}; }
    QSize minimumSizeHint() const override { return {List::minimumSizeHint().width(), sizeHint().height()}; }
};

} // namespace sortie
