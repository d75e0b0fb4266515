#include "app/page/module/web_menus.h"

#include "app/page/module/browser.h"
#include "game/flow/score_pages.h"

namespace sortie::web {

bool WebMenus::handle(const FlowNotice& notice) {
    if (std::holds_alternative<MenuWanted>(notice)) {
        open([this] { return mainPage(); });
    } else if (std::holds_alternative<OptionsWanted>(notice)) {
        open([this] { return settingsPage(); });
    } else if (const auto* choice = std::get_if<Chosen>(&notice)) {
        choice->action();
        refresh();
    } else {
        return false;
    }
    return true;
}

void WebMenus::open(PageStack::Maker maker) {
    if (m_flow.page() == nullptr)
        m_open.clear();
    m_open.open(std::move(maker), m_flow.page());
    m_flow.showPage(top());
}

void WebMenus::refresh() {
    if (m_flow.page() == nullptr)
        m_open.clear();
    if (!m_open.isEmpty())
        m_flow.showPage(top());
}

Page WebMenus::top() {
    return m_open.top([this] {
        m_open.goBack();
        if (m_open.isEmpty())
            m_flow.closePage();
    });
}

Page WebMenus::mainPage() {
    const auto openScores = [this] { open([this] { return scoresPage(m_booth.board(), [](int) {}); }); };
    Page page{phrase("Menus", "MENU"),
              {{phrase("Host", "Start"), [this] { m_booth.start(); }},
               {phrase("Menus", "High scores"), openScores},
               {phrase("Host", "Options"), [this] { open([this] { return settingsPage(); }); }},
               fullScreen()}};
    if (m_flow.session() != nullptr)
        page.items.push_back({phrase("Page", "Save the last replay"),
                              [this] { m_booth.saveReplay(); },
                              {},
                              phrase("Page", "Send it to the designer: Sortie shows it on the level.")});
    return page;
}

Page WebMenus::settingsPage() const {
    Page page = optionsPage(m_now.options, m_change);
    // The last is for the on-screen buttons, without which a finger cannot play.
    if (m_now.byTouch)
        page.items.pop_back();
    page.items.push_back(fullScreen());
    return page;
}

Page::Item WebMenus::fullScreen() const {
    return fullScreenItem(
        m_now.fullScreen == FullScreen::On,
        m_now.fullScreen == FullScreen::Impossible ? Page::Action() : [] { browser::toggleFullScreen(); });
}

} // namespace sortie::web
