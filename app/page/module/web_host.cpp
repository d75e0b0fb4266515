#include "app/page/module/web_host.h"

#include "app/page/module/browser.h"
#include "app/page/module/keepsakes.h"
#include "app/page/module/words.h"

namespace sortie::web {

WebHost::WebHost(Parcel parcel, bool byTouch, bool reducedEffects)
    : m_visit{keptOptions({.reducedEffects = reducedEffects}), byTouch}, m_booth(std::move(parcel), m_flow),
      m_menus(m_flow, m_booth, m_visit, [this](const OptionChange& change) {
          change(m_visit.options);
          keepOptions(m_visit.options);
          applyOptions();
      }) {
    applyOptions();
    m_booth.open();
    follow();
}

void WebHost::applyOptions() {
    const PlayOptions& options = m_visit.options;
    setLanguage(options.language);
    KeyNames keys = defaultKeyNames();
    keys.byTouch = m_visit.byTouch;
    m_flow.setOptions({keys, options.speedPercent, options.reducedEffects, {{phrase("Page", "Save the replay"), [this] {
                                                                                 m_booth.saveReplay();
                                                                             }}}});
    m_screen.setButtonsWanted(options.screenButtons || m_visit.byTouch);
    m_booth.setShips(options.ships);
}

void WebHost::setByTouch(bool byTouch) {
    if (std::exchange(m_visit.byTouch, byTouch) != byTouch)
        applyOptions();
}

/// After anything that may have changed the flow.
void WebHost::follow() {
    for (std::vector<FlowNotice> notices; !(notices = m_flow.takeNotices()).empty();)
        for (const FlowNotice& notice : notices)
            if (!m_menus.handle(notice))
                m_booth.handle(notice);
    const FlowState before = std::exchange(m_state, m_flow.state());
    if (m_state.cuts != before.cuts || m_state.speedPercent != before.speedPercent)
        m_pacer.reset();
    if (m_state.cuts != before.cuts)
        m_mixer.endEffects();
    m_mixer.cue(m_flow.music());
    m_screen.layOut(m_size);
    m_stale = true;
}

void WebHost::resize(PointF size, double pixelRatio) {
    const bool turned = (size.x > size.y) != (m_size.x > m_size.y);
    m_size = size;
    m_pixelRatio = pixelRatio;
    // Every button has moved.
    if (turned && m_visit.byTouch)
        pause();
    follow();
}

void WebHost::advance(Pacer::Time now, bool heard) {
    // At 60 frames a second each frame then falls midway between two ticks, where its jitter changes nothing.
    constexpr Pacer::Time halfTick = Pacer::Time(std::chrono::seconds(1)) / ticksPerSecond / 2;
    if (m_state.speedPercent == 0)
        return;
    if (!m_pacer)
        m_pacer = Pacer(now - halfTick, m_state.speedPercent);
    const int ticks = m_pacer->takeDueTicks(now);
    if (ticks == 0)
        return;
    if (const Sounds sounds = m_flow.advance(ticks); sounds != 0 && heard)
        m_mixer.start(*m_state.game, sounds, m_flow.pansOf(sounds));
    follow();
}

void WebHost::paint() {
    if (!std::exchange(m_stale, false) || m_size.x < 1 || m_size.y < 1)
        return;
    m_screen.paint([this](const auto&... layer) { m_painter.paint(layer...); }, m_pixelRatio);
    m_painter.endFrame();
    // Elsewhere it would cover the best score.
    const bool offered =
        m_visit.fullScreen != FullScreen::Impossible && (m_state.scene == Scene::Title || m_flow.page() != nullptr);
    browser::showFullScreenButton(offered ? wordsOf(phrase("Menus", "Full screen")) : "");
}

const Samples& WebHost::mix(int count) {
    // Making the effects takes a moment, which is better spent before play.
    m_mixer.prepare(*m_state.game);
    const Volumes volumes{m_visit.options.volume / 100.0, m_visit.options.musicVolume / 100.0};
    return m_mixed = m_mixer.isSilent() ? Samples() : m_mixer.next(count, volumes);
}

bool WebHost::key(std::string_view code, std::string_view key, bool down, bool repeats) {
    const Keystroke stroke = keystrokeOf(code, key);
    const int id = static_cast<int>(std::hash<std::string_view>()(code.empty() ? key : code));
    if (!repeats)
        m_flow.input().hold(Device::Key, id, down && stroke.command ? buttonsOf(*stroke.command) : 0);
    if (down && !repeats && stroke.command)
        setByTouch(false);
    if (down && !repeats)
        m_flow.press(stroke);
    follow();
    return stroke.command || !stroke.isModifier;
}

void WebHost::mouse(PointF place, bool down, bool begins) {
    m_screen.mouse(place, down, begins);
    if (begins || m_flow.state() != m_state)
        follow();
}

void WebHost::finger(int id, PointF place, bool down, bool begins) {
    setByTouch(true);
    if (down)
        m_screen.fingerDown(id, place, {}, begins);
    else
        m_flow.input().hold(Device::Finger, id, 0);
    follow();
}

void WebHost::pad(unsigned buttons, PointF stick) {
    const HeldCommands before = std::exchange(m_padHolds, commandsOfPad(buttons, stick, m_padHolds));
    for (std::size_t index = 0; index < allCommands.size(); ++index) {
        if (m_padHolds[index] == before[index])
            continue;
        setByTouch(false);
        m_flow.controllerChanged(allCommands[index], m_padHolds[index]);
        follow();
    }
}

void WebHost::textTyped(const std::string& text) {
    m_booth.takeTypedName(text);
    follow();
}

void WebHost::pause() {
    m_flow.input().releaseAll();
    if (m_state.isLive())
        m_flow.setPaused(true);
    follow();
}

void WebHost::close() {
    m_booth.showTitle();
    follow();
}

void WebHost::setFullScreen(FullScreen fullScreen) {
    // The browser keeps the Esc that leaves full screen to itself, and the player meant to pause by it.
    if (std::exchange(m_visit.fullScreen, fullScreen) == FullScreen::On)
        pause();
    m_menus.refresh();
    follow();
}

} // namespace sortie::web
