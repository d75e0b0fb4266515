#pragma once

#include "game/flow/page.h"

namespace sortie {

/// The pages that a player has opened, each from the one before.
class PageStack {
public:
    using Maker = std::function<Page()>;

    /// `shown` is the page that is up, if any: its selection is there again on the way back.
    void open(Maker maker, const PageView* shown) {
        if (!m_open.empty() && shown != nullptr)
            m_open.back().selected = shown->selected();
        m_open.push_back({std::move(maker)});
    }
    void goBack() { m_open.pop_back(); }
    void clear() { m_open.clear(); }
    bool isEmpty() const { return m_open.empty(); }

    /// Makes the top page anew, so that it shows what its last choice did.
    Page top(Page::Action back) const {
        Page page = m_open.back().make();
        page.firstSelected = m_open.back().selected.value_or(page.firstSelected);
        page.items.push_back({phrase("Menus", "Back"), std::move(back)});
        return page;
    }

private:
    struct Open {
        Maker make;
        std::optional<int> selected;
    };

    std::vector<Open> m_open;
};

} // namespace sortie
