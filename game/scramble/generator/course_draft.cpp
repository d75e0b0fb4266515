#include "game/scramble/generator/course_draft.h"

#include "game/scramble/generator/deck.h"
#include "game/scramble/generator/targets.h"
#include "game/scramble/generator/themes.h"

#include <algorithm>
#include <string>

namespace sortie::generator {
namespace {

/// Open ground from each marker on: the ship's length and a second of flight.
constexpr int runwayWidth = 7;
constexpr int minPlotWidth = 6;
constexpr int minCourseWidth = stageCount * runwayWidth + (stageCount - 1) * minPlotWidth + minFortressWidth;
static_assert(minCourseWidth <= minGeneratedColumns);

struct Theme {
    void (*build)(Plot&) = nullptr;
    Waves waves;
    int share = 0;         ///< Of the course's length.
    int missileRarity = 0; ///< Multiplies their spacing; 0 for none.
    Glyph paving = Glyph::Ground;
};

constexpr Theme hillsTheme{buildHills, {.launch = true}, 15, 1};
constexpr Theme cavesTheme{buildCaves, {.ufos = true}, 15, 3};
constexpr Theme stormTheme{buildRidges, {.fireballs = true}, 11, 4};
constexpr Theme islandsTheme{buildIslands, {.launch = true}, 11, 1};
constexpr Theme cityTheme{buildCity, {.launch = true}, 14, 1, Glyph::Wall};
constexpr Theme tunnelsTheme{buildTunnels, {}, 16, 0};
constexpr Theme fortressTheme{buildFortress, {.launch = true}, 5, 1, Glyph::Wall};

using Themes = std::array<Theme, stageCount>;

/// Hills first and the fortress last. The tunnels come late, and never after the caves, whose UFOs would follow.
Themes chooseThemes(Random& random) {
    Themes themes{hillsTheme};
    themes.back() = fortressTheme;
    const int tunnels = random.between(3, 5);
    Deck<Theme> middle({cavesTheme, stormTheme, islandsTheme, cityTheme}, 0);
    for (int index = 1; index < stageCount - 1; ++index)
        themes[index] = index == tunnels ? tunnelsTheme : middle.deal(random);
    if (themes[tunnels - 1].waves.ufos)
        std::swap(themes[tunnels - 1], themes[tunnels - 2]);
    return themes;
}

std::array<int, stageCount> choosePlotWidths(const Themes& themes, int columns, Random& random) {
    std::array<int, stageCount> shares{};
    int sharesLeft = 0;
    for (int index = 0; index < stageCount; ++index) {
        shares[index] = themes[index].share * random.between(8, 12);
        sharesLeft += shares[index];
    }
    std::array<int, stageCount> widths{};
    int spare = columns - minCourseWidth;
    for (int index = 0; index < stageCount; ++index) {
        const int extra = spare * shares[index] / sharesLeft;
        widths[index] = extra + (index == stageCount - 1 ? minFortressWidth : minPlotWidth);
        spare -= extra;
        sharesLeft -= shares[index];
    }
    return widths;
}

void drawRunway(Level& level, int firstColumn, int stage, Glyph paving) {
    for (int column = firstColumn; column < firstColumn + runwayWidth; ++column)
        for (int row = playRows - plainHeight; row < playRows; ++row)
            level.set({column, row}, paving);
    level.set({firstColumn, markerRow}, markerGlyph(stage));
}

} // namespace

Level draftCourse(const CourseRecipe& recipe, const Redrafts& redrafts) {
    Level level(recipe.columns);
    // Not translated: the name is part of the level, which must not depend on the language.
    level.settings.name = "Seed " + std::to_string(recipe.seed) + ", difficulty " + std::to_string(recipe.difficulty);
    level.settings.author = "Sortie";

    Random random(recipe.seed);
    const Themes themes = chooseThemes(random);
    const std::array<int, stageCount> widths = choosePlotWidths(themes, recipe.columns, random);
    int column = 0;
    for (int index = 0; index < stageCount; ++index) {
        const Theme& theme = themes[index];
        const Tuning tuning = tuningOf(std::max(recipe.difficulty - redrafts[index] / 2, minDifficulty));
        level.settings.waves[index] = theme.waves;
        drawRunway(level, column, index + 1, theme.paving);
        Plot plot(level, column + runwayWidth, widths[index], tuning, Random(random.next() + redrafts[index]));
        theme.build(plot);
        placeTargets(plot, tuning.missileSpacing * theme.missileRarity);
        column += runwayWidth + widths[index];
    }
    return level;
}

} // namespace sortie::generator
