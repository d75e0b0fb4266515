#include "game/scramble/generator/course_draft.h"

#include "game/scramble/generator/arena.h"
#include "game/scramble/generator/deck.h"
#include "game/scramble/generator/director.h"
#include "game/scramble/generator/targets.h"
#include "game/scramble/generator/themes.h"

#include <algorithm>
#include <numeric>
#include <string>
#include <vector>

namespace sortie::generator {
namespace {

/// Open ground from each marker on: the ship's length and a second of flight.
constexpr int classicRunwayWidth = 7;
constexpr int minPlotWidth = 6;
static_assert(stageCount * classicRunwayWidth + (stageCount - 1) * minPlotWidth + minFortressWidth <=
              minGeneratedColumns);
/// A wide course has fewer stages rather than shorter ones than this.
constexpr int minWideStageWidth = 28;
static_assert(safeAirColumns + minFortressWidth <= minWideStageWidth);

struct Theme {
    void (*build)(Plot&) = nullptr;
    Waves waves;
    int share = 0;         ///< Of the course's length.
    int missileRarity = 0; ///< Multiplies their spacing; 0 for none.
    Glyph paving = Glyph::Ground;
    // The rest is for the wide rules.
    Look look = Look::Hills;
    Repertoire repertoire{};
};

constexpr Repertoire garrison{battery, gates, roofGuns, mineChain};
// clang-format off
constexpr Theme hillsTheme{buildHills, {.launch = true}, 15, 1, Glyph::Ground,
                           Look::Hills, {squadrons, battery}};
constexpr Theme cavesTheme{buildCaves, {.ufos = true}, 15, 3, Glyph::Ground,
                           Look::Cave, {mineChain, roofGuns, battery}};
constexpr Theme stormTheme{buildRidges, {.fireballs = true}, 11, 4, Glyph::Ground,
                           Look::Volcano, {fireballs, squadrons, chasers}};
constexpr Theme islandsTheme{buildIslands, {.launch = true}, 11, 1, Glyph::Ground,
                             Look::Ice, {chasers, roofGuns, mineChain, squadrons}};
constexpr Theme cityTheme{buildCity, {.launch = true}, 14, 1, Glyph::Wall,
                          Look::City, {gates, battery, squadrons, chasers}};
constexpr Theme tunnelsTheme{buildTunnels, {}, 16, 0, Glyph::Ground,
                             Look::Factory, {gates, mineChain, battery}};
constexpr Theme fortressTheme{buildFortress, {.launch = true}, 5, 1, Glyph::Wall, Look::Fortress, garrison};
constexpr Theme rampartsTheme{buildRamparts, {.launch = true}, 7, 1, Glyph::Wall, Look::Fortress, garrison};
// clang-format on

using Themes = std::vector<Theme>;

/// Hills first and the fortress last. The tunnels come late, and never after the caves, whose UFOs would follow.
Themes chooseThemes(Random& random) {
    Themes themes(stageCount, hillsTheme);
    themes.back() = fortressTheme;
    const int tunnels = random.between(3, 5);
    Deck<Theme> middle({cavesTheme, stormTheme, islandsTheme, cityTheme}, 0);
    for (int index = 1; index < stageCount - 1; ++index)
        themes[index] = index == tunnels ? tunnelsTheme : middle.deal(random);
    if (themes[tunnels - 1].waves.ufos)
        std::swap(themes[tunnels - 1], themes[tunnels - 2]);
    return themes;
}

/// Shares out `columns` among the plots.
std::vector<int> choosePlotWidths(const Themes& themes, int columns, Random& random) {
    std::vector<int> shares;
    int sharesLeft = 0;
    for (const Theme& theme : themes)
        sharesLeft += shares.emplace_back(theme.share * random.between(8, 12));
    std::vector<int> widths(themes.size(), minPlotWidth);
    widths.back() = minFortressWidth;
    int spare = columns - std::accumulate(widths.begin(), widths.end(), 0);
    for (std::size_t index = 0; index < widths.size(); ++index) {
        const int extra = spare * shares[index] / sharesLeft;
        widths[index] += extra;
        spare -= extra;
        sharesLeft -= shares[index];
    }
    return widths;
}

void drawRunway(Level& level, int firstColumn, int width, Glyph start, Glyph paving) {
    for (int column = firstColumn; column < firstColumn + width; ++column)
        for (int row = playRows - plainHeight; row < playRows; ++row)
            level.set({column, row}, paving);
    level.set({firstColumn, markerRow}, start);
}

} // namespace

Level draftCourse(const CourseRecipe& recipe, const Redrafts& redrafts) {
    Level level(recipe.columns);
    // Not translated: the name is part of the level, which must not depend on the language.
    level.settings.name = "Seed " + std::to_string(recipe.seed) + ", difficulty " + std::to_string(recipe.difficulty);
    level.settings.author = "Sortie";
    level.settings.wide = recipe.wide;
    const int runway = recipe.wide ? safeAirColumns : classicRunwayWidth;
    const int stages = recipe.wide ? std::min(recipe.columns / minWideStageWidth, stageCount) : stageCount;
    const int finale = recipe.wide && recipe.columns >= minFlagshipCourseColumns ? runway + arenaWidth : 0;

    Random random(recipe.seed);
    Themes themes = chooseThemes(random);
    themes.resize(stages);
    themes.back() = finale > 0 ? rampartsTheme : fortressTheme;
    const std::vector<int> widths = choosePlotWidths(themes, recipe.columns - stages * runway - finale, random);
    Director director;
    int column = 0;
    for (int index = 0; index < stages; ++index) {
        const Theme& theme = themes[index];
        const Tuning tuning = tuningOf(std::max(recipe.difficulty - redrafts[index] / 2, minDifficulty), recipe.wide);
        const auto nextPlot = [&](Glyph start, int width) {
            drawRunway(level, column, runway, start, theme.paving);
            column += runway + width;
            return Plot(level, column - width, width, tuning, Random(random.next() + redrafts[index]));
        };
        Plot plot = nextPlot(markerGlyph(index + 1), widths[index]);
        theme.build(plot);
        placeTargets(plot, tuning.missileSpacing * theme.missileRarity);
        level.settings.waves[index] = theme.waves;
        if (!recipe.wide)
            continue;
        level.settings.styles[index].look = theme.look;
        if (theme.waves.ufos || theme.waves.fireballs)
            level.settings.waves[index].rate = tuning.waveRate;
        director.direct(plot, theme.repertoire, theme.paving, 3 * index / stages);
        if (finale > 0 && index == stages - 1) {
            Plot arena = nextPlot(Glyph::Checkpoint, arenaWidth);
            buildArena(arena);
        }
    }
    return level;
}

} // namespace sortie::generator
