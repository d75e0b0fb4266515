#pragma once

#include "game/core/phrase.h"
#include "game/core/picture.h"

#include <string_view>

#ifdef __wasm__
#define SORTIE_FROM_SCRIPT(name) __attribute__((import_module("page"), import_name(#name))) name
#else
#define SORTIE_FROM_SCRIPT(name) name
#endif

/// What page.js does for the module. Places are in the canvas's pixels.
namespace sortie::browser {

/// UTF-8, laid out as the script reads it.
struct Text {
    Text(std::string_view text) : data(text.data()), size(text.size()) {}
    Text(const std::string& text) : Text(std::string_view(text)) {}
    Text(const char* text) : Text(std::string_view(text)) {}
    const char* data;
    std::size_t size;
};

/// Where the script leaves bytes: its answer to a call, or what comes with a call of its own.
inline std::string inbox;
inline std::string takeInbox() {
    return std::exchange(inbox, {});
}

void SORTIE_FROM_SCRIPT(clipTo)(int x, int y, int width, int height);
void SORTIE_FROM_SCRIPT(fillBox)(int x, int y, int width, int height, Colour top, Colour bottom, double radius);
void SORTIE_FROM_SCRIPT(fillDisc)(int x, int y, double radius, Colour colour, double ringWidth);
void SORTIE_FROM_SCRIPT(drawImage)(int image, int x, int y, int width, int height, double opacity, double degrees);

// Each of these makes an image, and gives its number.
int SORTIE_FROM_SCRIPT(imageOfSprite)(const Text& name, int width, int height, Colour tint);
int SORTIE_FROM_SCRIPT(imageOfText)(const Text& text, int size, int width, int height, Colour colour, Colour shadow,
                                    int drop);
/// `path` is in SVG's notation.
int SORTIE_FROM_SCRIPT(imageOfStrokes)(const Text& path, double pen, int width, int height, Colour colour,
                                       Colour shadow, double drop);
/// Red, green, blue and alpha bytes, not premultiplied.
int SORTIE_FROM_SCRIPT(imageOfPixels)(const void* pixels, int width, int height);
void SORTIE_FROM_SCRIPT(forgetImage)(int image);
int SORTIE_FROM_SCRIPT(widthOfText)(const Text& text, int size);

// These three answer in the inbox.
void SORTIE_FROM_SCRIPT(translate)(const Text& context, const Text& source);
void SORTIE_FROM_SCRIPT(load)(const Text& key);
/// The level's terrain text, as a JSON string.
void SORTIE_FROM_SCRIPT(quoteLevel)(int index);

/// An empty code is for the browser's own.
void SORTIE_FROM_SCRIPT(useLanguage)(const Text& code);

void SORTIE_FROM_SCRIPT(store)(const Text& key, const Text& value);
void SORTIE_FROM_SCRIPT(download)(const Text& name, const Text& content);
/// The answer comes later, by `textTyped`.
void SORTIE_FROM_SCRIPT(askForText)(const Text& question, const Text& offered);
void SORTIE_FROM_SCRIPT(toggleFullScreen)();
/// An empty label hides it.
void SORTIE_FROM_SCRIPT(showFullScreenButton)(const Text& label);
double SORTIE_FROM_SCRIPT(randomFraction)();

} // namespace sortie::browser
