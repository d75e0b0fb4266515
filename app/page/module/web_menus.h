#pragma once

#include "app/page/module/booth.h"
#include "game/flow/options_page.h"
#include "game/flow/page_stack.h"

namespace sortie::web {

enum class FullScreen : std::uint8_t { Impossible, Off, On };

/// What this visit knows of the player and the browser.
struct Visit {
    PlayOptions options;
    bool byTouch = false;
    FullScreen fullScreen = FullScreen::Impossible;
};

/// The pages of choices in the picture.
class WebMenus {
public:
    WebMenus(Flow& flow, Booth& booth, const Visit& now, std::function<void(const OptionChange&)> change)
        : m_flow(flow), m_booth(booth), m_now(now), m_change(std::move(change)) {}

    /// False if the notice is not for the menus.
    bool handle(const FlowNotice& notice);
    void refresh();

private:
    void open(PageStack::Maker maker);
    Page top();
    Page mainPage();
    Page settingsPage() const;
    Page::Item fullScreen() const;

    Flow& m_flow;
    Booth& m_booth;
    const Visit& m_now;
    std::function<void(const OptionChange&)> m_change;
    PageStack m_open;
};

} // namespace sortie::web
