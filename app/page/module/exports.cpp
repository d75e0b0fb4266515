#include "app/page/module/browser.h"
#include "app/page/module/web_host.h"

#ifdef __wasm__
#define SORTIE_FOR_SCRIPT(name) __attribute__((export_name(#name))) name
#else
#define SORTIE_FOR_SCRIPT(name) name
#endif

// What page.js calls. Bytes and text come by way of the inbox.
namespace sortie::web {
namespace {

std::optional<WebHost> theHost;

} // namespace

char* SORTIE_FOR_SCRIPT(makeRoom)(int bytes) {
    browser::inbox.resize(bytes);
    return browser::inbox.data();
}

/// With the parcel.
void SORTIE_FOR_SCRIPT(start)(bool byTouch, bool reducedEffects) {
    theHost.emplace(unpacked(browser::takeInbox()), byTouch, reducedEffects);
}

void SORTIE_FOR_SCRIPT(resize)(double width, double height, double pixelRatio) {
    theHost->resize({width, height}, pixelRatio);
}

void SORTIE_FOR_SCRIPT(advance)(double milliseconds, bool heard) {
    theHost->advance(Pacer::Time(static_cast<std::int64_t>(milliseconds * 1e6)), heard);
}

void SORTIE_FOR_SCRIPT(paint)() {
    theHost->paint();
}

int SORTIE_FOR_SCRIPT(samplesASecond)() {
    return sampleRate;
}

/// Null for silence.
const std::int16_t* SORTIE_FOR_SCRIPT(mix)(int count) {
    const Samples& samples = theHost->mix(count);
    return samples.empty() ? nullptr : samples.data();
}

/// With the event's code, a space, and its key.
bool SORTIE_FOR_SCRIPT(key)(bool down, bool repeats) {
    const std::string names = browser::takeInbox();
    const std::size_t space = names.find(' ');
    return theHost->key(names.substr(0, space), names.substr(space + 1), down, repeats);
}

void SORTIE_FOR_SCRIPT(mouse)(double x, double y, bool down, bool begins) {
    theHost->mouse({x, y}, down, begins);
}

void SORTIE_FOR_SCRIPT(finger)(int id, double x, double y, bool down, bool begins) {
    theHost->finger(id, {x, y}, down, begins);
}

void SORTIE_FOR_SCRIPT(pad)(unsigned buttons, double x, double y) {
    theHost->pad(buttons, {x, y});
}

/// With the text.
void SORTIE_FOR_SCRIPT(textTyped)() {
    theHost->textTyped(browser::takeInbox());
}

void SORTIE_FOR_SCRIPT(pauseGame)() {
    theHost->pause();
}

void SORTIE_FOR_SCRIPT(endVisit)() {
    theHost->close();
}

void SORTIE_FOR_SCRIPT(setFullScreen)(bool possible, bool on) {
    theHost->setFullScreen(on ? FullScreen::On : possible ? FullScreen::Off : FullScreen::Impossible);
}

} // namespace sortie::web
