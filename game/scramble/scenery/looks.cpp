#include "game/scramble/scenery/looks.h"

#include <array>

namespace sortie {

const LookPalette& paletteOf(Look look) {
    static constexpr std::array<LookPalette, lookWords.size()> palettes{{
        {0xff060b26, 0xff27508c, 0xffd2ff9a, 0xff4fb648, 0xff7a5434, 0xff4a3224, 0xff4a5878, 0xffffe08a,
         Grain::Pebbles},
        {0xff0a0620, 0xff33205e, 0xfff6d0ff, 0xffb062e8, 0xff5f3796, 0xff3b2266, 0xff564a82, 0xff9ff3ff,
         Grain::Crystals},
        {0xff12040e, 0xff6a1c22, 0xffffe9a0, 0xffff7d2e, 0xff8c3520, 0xff4d1f1a, 0xff6a4444, 0xffffc46b, Grain::Veins},
        {0xff07081f, 0xff5a2f6e, 0xffc9f2ff, 0xff5f9ad6, 0xff3b527e, 0xff283554, 0xff3c4c74, 0xffffd76a, Grain::Bricks},
        {0xff020d14, 0xff0c3440, 0xffe6ffff, 0xff55d8dc, 0xff2a8298, 0xff1b5068, 0xff33646e, 0xffb6ffdf,
         Grain::Streaks},
        {0xff0d0c2a, 0xff8a4a4c, 0xfffff6cc, 0xffe8b554, 0xff9a6a38, 0xff5c3e2a, 0xff66586a, 0xffffefa8, Grain::Strata},
        {0xff07060e, 0xff561a3c, 0xffffd6dc, 0xffee4466, 0xff5e5268, 0xff383444, 0xff4a4a5c, 0xffffb43c, Grain::Blocks},
        {0xff0a100c, 0xff3c4a26, 0xfff4ffc0, 0xffc2b83a, 0xff5c6458, 0xff363c38, 0xff505a52, 0xffd6ff7a, Grain::Plates},
    }};
    return palettes[static_cast<int>(look)];
}

Phrase nameOf(Look look) {
    static const std::array<Phrase, lookWords.size()> names{
        phrase("Look", "Hills"), phrase("Look", "Cave"),   phrase("Look", "Volcano"),  phrase("Look", "City"),
        phrase("Look", "Ice"),   phrase("Look", "Desert"), phrase("Look", "Fortress"), phrase("Look", "Factory")};
    return names[static_cast<int>(look)];
}

} // namespace sortie
