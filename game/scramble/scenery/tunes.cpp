#include "game/scramble/scenery/soundtrack.h"

namespace sortie::scramble {

// clang-format off
/// D major.
const Tune& titleTheme() {
    static const Tune tune{132, Timbre::Brass, "ABCAB", {
        {"D A Bm G D A G A",
         "d5 - - a4 d5 e5 f#5 - | e5 - - - . c#5 d5 e5 | f#5 - - d5 b4 - d5 f#5 | g5 - f#5 - d5 - - . | "
         "d5 - - a4 d5 e5 f#5 - | a5 - - - e5 - f#5 g5 | b5 - a5 g5 - f#5 g5 - | a5 - - - - - . .",
         "1.1.1.1.1.1.5.8.", "1.5.8.5.3.5.8.5.", "k.h.s.h.k.k.s.h."},
        {"G A F#m Bm G A D D",
         "b5 - - g5 d5 - g5 b5 | a5 - - e5 c#5 - e5 a5 | a5 - f#5 - c#5 - f#5 a5 | f#5 - - - d5 - b4 - | "
         "g5 - - f#5 g5 - b5 - | a5 - - g5 a5 - c#6 - | d6 - - - a5 - f#5 - | d5 - - - - - . .",
         "1.8.1.8.1.8.1.8.", "1358135813581358", "k.hks.h.k.hks.ho"},
        {"Bm G D A",
         "",
         "1-------5---1---", "1585358515853585", "k...h...k...h.h."},
    }};
    return tune;
}

/// D minor.
const Tune& flagshipTheme() {
    static const Tune tune{176, Timbre::Brass, "ABCAB", {
        {"Dm Dm Bb A Dm Dm Gm A",
         "d5 . d5 . f5 e5 d5 . | a5 - - f5 - - d5 - | bb5 . bb5 . f5 g5 bb5 . | a5 - - e5 - - c#5 - | "
         "d5 . d5 . f5 g5 a5 . | d6 - - a5 - - f5 - | g5 a5 bb5 g5 d5 - g5 - | a5 - c#6 - e6 - - .",
         "1.111.111.111.58", "..8...5...8...58", "k.hks.h.k.hks.ho"},
        {"Gm Dm Bb A Gm Dm A A",
         "d6 - - - bb5 - g5 - | a5 - - - f5 - d5 - | f5 - bb5 - d6 - bb5 - | c#6 - a5 - e5 - a5 - | "
         "bb5 a5 g5 a5 bb5 - d6 - | a5 g5 f5 g5 a5 - d6 - | c#6 . c#6 . e6 . c#6 . | a5 g5 f5 e5 c#5 - a4 -",
         "1.8.1.8.1.8.1.8.", "1358135813581358", "khkhshkhkhkhshss"},
        {"Dm Bb Gm A",
         "",
         "1..1..1.1..1..5.", "1585358515853585", "k..k..s.k..k..st"},
    }};
    return tune;
}

/// G major.
static const Tune& hillsTheme() {
    static const Tune tune{144, Timbre::Pulse, "ABAC", {
        {"G G C D G Em C D",
         "g4 b4 d5 - g5 - d5 - | e5 d5 b4 - d5 - - . | c5 e5 g5 - e5 - c5 e5 | d5 - - - a4 - b4 c5 | "
         "b4 d5 g5 - b5 - g5 - | a5 g5 e5 - g5 - - . | e5 - g5 e5 c5 - e5 g5 | f#5 - a5 - d5 - - .",
         "1-.15-.58-.53-5.", "..8...5...8...58", "k.h.s.h.k.k.s.h."},
        {"Em C G D Em C D D",
         "b5 - - g5 - - e5 - | g5 - - e5 - - c5 - | d5 - g5 - b5 - a5 g5 | a5 - - - f#5 - d5 - | "
         "b5 - - g5 - - e5 - | c6 - - b5 - - g5 - | a5 - f#5 - d5 e5 f#5 g5 | a5 - - - - - . .",
         "1.1.1.1.1.1.5.8.", "1358135813581358", "k.hks.h.k.hks.ho"},
        {"C G Am D",
         "",
         "1-------5---1---", "1585358515853585", "k...h...k...h.h."},
    }};
    return tune;
}

/// D minor.
static const Tune& caveTheme() {
    static const Tune tune{112, Timbre::Bell, "ABC", {
        {"Dm Dm Bb C Dm Dm Gm Am",
         "d5 - . a5 - . f5 - | e5 - d5 - . . a4 - | bb4 - . f5 - . d5 - | e5 - - - c5 - . . | "
         "d5 - . a5 - . d6 - | c6 - a5 - . . f5 - | g5 - . bb5 - . g5 f5 | e5 - - - - - . .",
         "1--..1-...1.5-..", "1..5..8..5..3.5.", "k.h.h.h.s.h.h.k."},
        {"Bb F Gm Dm Bb F C C",
         "f5 - - - bb5 - a5 - | a5 - - - f5 - c5 - | d5 - - - g5 - f5 - | f5 - e5 - d5 - - . | "
         "d5 - f5 - bb5 - d6 - | c6 - - - a5 - f5 - | g5 - - e5 - - c5 - | e5 - - - - - . .",
         "1-.15-.58-.53-5.", "1585358515853585", "k.h.s.h.k.k.s.h."},
        {"Dm Bb Gm Am",
         "",
         "1-------5---1---", "1.5.8.5.3.5.8.5.", "k.....t.....t.h."},
    }};
    return tune;
}

/// E Phrygian.
static const Tune& volcanoTheme() {
    static const Tune tune{164, Timbre::Brass, "ABCA", {
        {"Em Em F Em Em Em Dm F",
         "e4 e4 . e4 g4 - b4 - | e5 - d5 b4 - g4 a4 b4 | c5 - - a4 f4 - a4 c5 | b4 - - - - - . . | "
         "e4 e4 . e4 g4 - b4 - | e5 - g5 e5 - d5 b4 - | d5 - f5 - a5 - f5 d5 | f5 - - - e5 - c5 -",
         "1.111.111.111.58", "..8...5...8...58", "k.hks.h.k.hks.ho"},
        {"Am G F Em Am G F F",
         "a5 - - e5 - - a5 b5 | b5 - - g5 - - d5 - | c6 - b5 a5 - f5 a5 - | g5 - e5 - b4 - . . | "
         "a5 - - e5 - - a5 c6 | d6 - - b5 - - g5 - | a5 - f5 - c5 - f5 - | a5 - g5 - f5 - - .",
         "1.1.1.1.1.1.5.8.", "1358135813581358", "khkhshkhkhkhshss"},
        {"Em F Em F",
         "",
         "1..1..1.1..1..8.", "1585358515853585", "k..k..t.k..k..tt"},
    }};
    return tune;
}

/// F minor.
static const Tune& cityTheme() {
    static const Tune tune{124, Timbre::Pulse, "ABCA", {
        {"Fm Fm Db Eb Fm Fm Bbm Cm",
         ". c5 f5 ab5 - g5 f5 - | c5 - . eb5 f5 - . . | . ab4 db5 f5 - eb5 db5 - | bb4 - - eb5 - g5 - . | "
         ". c5 f5 ab5 - bb5 c6 - | ab5 - . g5 f5 - . . | . f5 bb5 f5 - db5 f5 - | g5 - - eb5 - c5 - .",
         "1-.8..1.1.8..158", "..8...5...8...58", "k.o.s.o.k.o.s.o."},
        {"Db Eb Cm Fm Db Eb Ab Cm",
         "ab5 - - - f5 - ab5 - | bb5 - - - g5 - bb5 - | c6 - - g5 - - eb5 - | f5 - - - - - . . | "
         "f5 - ab5 - db6 - c6 - | bb5 - - g5 - - eb5 - | c6 - - ab5 - - eb5 - | g5 - - - - - . .",
         "1.8.1.8.1.8.1.8.", "1585358515853585", "k.o.s.o.k.o.s.o."},
        {"Fm Db Bbm Cm",
         "",
         "1.8.1.8.1.8.1.8.", "1.5.8.5.3.5.8.5.", "k.h.k.h.k.h.k.hh"},
    }};
    return tune;
}

/// B minor.
static const Tune& iceTheme() {
    static const Tune tune{118, Timbre::Bell, "ABC", {
        {"Bm G D A Bm G Em F#m",
         "f#5 - b5 - d6 - c#6 b5 | b5 - - - g5 - d5 - | f#5 - a5 - d6 - c#6 a5 | e5 - - - - - . . | "
         "f#5 - b5 - d6 - e6 f#6 | d6 - - - b5 - g5 - | g5 - b5 - e6 - d6 b5 | c#6 - - - - - . .",
         "1-----1-5-----8-", "1585358515853585", "k.h.h.h.s.h.h.k."},
        {"G A Bm D G A F#m F#m",
         "d6 - - b5 - - g5 - | c#6 - - a5 - - e5 - | d5 - f#5 - b5 - - - | a5 - f#5 - d5 - . . | "
         "g5 - a5 - b5 - d6 - | e6 - - c#6 - - a5 - | f#5 - a5 - c#6 - a5 - | f#5 - - - - - . .",
         "1.1.1.1.1.1.5.8.", "1358135813581358", "k.h.s.h.k.k.s.h."},
        {"G D Em F#m",
         "",
         "1-------5---1---", "8531853185318531", "k...h...k...h.h."},
    }};
    return tune;
}

/// A, with a flat second and a major third.
static const Tune& desertTheme() {
    static const Tune tune{126, Timbre::Flute, "ABCA", {
        {"A A Bb A Gm Gm Bb A",
         "a4 - c#5 d5 e5 - - f5 | e5 d5 c#5 - a4 - . . | bb4 - d5 - f5 - e5 d5 | e5 - - - - - . . | "
         "g5 - - f5 g5 - bb5 a5 | g5 f5 d5 - bb4 - . . | d5 e5 f5 e5 d5 - bb4 - | a4 - - - - - . .",
         "1-.1..5.1-..5.8.", "..5...8.5...8.5.", "k.t...t.k.h.t.hh"},
        {"Dm Dm Gm A Dm Bb Gm A",
         "a5 - - - f5 g5 a5 - | d6 - c#6 d6 a5 - - . | bb5 - a5 g5 d5 - g5 - | a5 - e5 - c#5 - . . | "
         "d5 - f5 - a5 - d6 - | d6 - - bb5 - - f5 - | g5 a5 bb5 a5 g5 f5 d5 - | e5 - c#5 - a4 - - .",
         "1-.15-.58-.53-5.", "1585358515853585", "k.hks.t.k.h.s.tt"},
        {"A Bb Gm A",
         "",
         "1-------5---1---", "1.5.8.5.3.5.8.5.", "k.tt..t.k.t.t.tt"},
    }};
    return tune;
}

/// C minor.
static const Tune& fortressTheme() {
    static const Tune tune{138, Timbre::Brass, "ABCA", {
        {"Cm Cm Ab G Cm Cm Fm G",
         "c5 - . c5 c5 - g4 - | c5 - eb5 - g5 - - - | ab5 - g5 f5 eb5 - c5 - | d5 - - b4 g4 - . . | "
         "c5 - . c5 c5 - eb5 - | g5 - c6 - g5 - eb5 - | f5 - ab5 - c6 - ab5 f5 | g5 - - - b4 - d5 -",
         "1-..5-..1-.15-..", "....1.58....1.58", "k..ss.s.k..ss.ss"},
        {"Ab Fm Cm G Ab Fm G G",
         "eb5 - - - ab5 - c6 - | c6 - - ab5 f5 - - - | g5 - - eb5 c5 - eb5 g5 | b5 - - - g5 - d5 - | "
         "c6 - - - eb6 - c6 - | ab5 - - - c6 - ab5 - | g5 - f5 - d5 - b4 - | g4 - b4 - d5 - g5 -",
         "1.111.111.111.58", "1358135813581358", "k.hks.h.k.hks.ho"},
        {"Cm Ab Fm G",
         "",
         "1.1.1.1.1.1.5.8.", "1585358515853585", "k...t.t.k...t.tt"},
    }};
    return tune;
}

/// G Dorian.
static const Tune& factoryTheme() {
    static const Tune tune{132, Timbre::Pluck, "ABCA", {
        {"Gm Gm C Gm Gm Gm F C",
         "g4 . g4 bb4 . g4 d5 . | d5 c5 . bb4 g4 - . . | c5 . c5 e5 . c5 g5 . | d5 - bb4 - g4 - . . | "
         "g5 . g5 f5 . d5 bb4 . | d5 f5 . g5 bb5 - . . | a5 . a5 f5 . c5 f5 . | e5 - g5 - c5 - . .",
         "1.11.18.1.11.158", "8..8..8..8..8.5.", "khhhshhkhhkhshho"},
        {"Bb C Dm Dm Bb C Gm Gm",
         "f5 - - d5 f5 - bb5 - | g5 - - e5 g5 - c6 - | a5 . a5 . d6 . a5 . | f5 . f5 . d5 - . . | "
         "bb5 - - a5 bb5 - d6 - | c6 - - g5 e5 - g5 - | g5 . d5 . bb4 . d5 . | g4 - - - . . . .",
         "1.8.1.8.1.8.1.8.", "1358135813581358", "k.o.s.o.k.o.s.o."},
        {"Gm Gm F C",
         "",
         "1111111111111188", "..8...5...8...58", "k.h.k.h.k.h.k.tt"},
    }};
    return tune;
}
// clang-format on

const Tune& themeOf(Look look) {
    constexpr std::array<const Tune& (*)(), lookWords.size()> themes{
        hillsTheme, caveTheme, volcanoTheme, cityTheme, iceTheme, desertTheme, fortressTheme, factoryTheme};
    return themes[static_cast<int>(look)]();
}

} // namespace sortie::scramble
