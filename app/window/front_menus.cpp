#include "app/window/front_menus.h"

#include "app/window/random_courses.h"
#include "editor/storage/recent_files.h"
#include "game/catalog.h"
#include "game/desktop/text/translation.h"
#include "game/files/built_in_levels.h"
#include "game/scramble/scenery/looks.h"
#include "game/scramble/scenery/screen.h"

#include <QAction>
#include <QMainWindow>
#include <QRandomGenerator>

namespace sortie {
namespace {

constexpr std::array courseColumns{300, 700, 1400};

PlayOptions playOptionsOf(const Preferences& p) {
    return {p.host.volume,         p.host.musicVolume,  p.host.speedPercent, p.ships, p.language.toStdString(),
            p.host.reducedEffects, p.host.screenButtons};
}

void changePlayOptions(Preferences& p, const OptionChange& change) {
    PlayOptions options = playOptionsOf(p);
    change(options);
    p.host.volume = options.volume;
    p.host.musicVolume = options.musicVolume;
    p.host.speedPercent = options.speedPercent;
    p.ships = options.ships;
    p.language = QString::fromStdString(options.language);
    p.host.reducedEffects = options.reducedEffects;
    p.host.screenButtons = options.screenButtons;
}

} // namespace

FrontMenus::FrontMenus(QMainWindow& window, Arcade& arcade, GameHost& host, PreferenceStore& preferences)
    : m_window(window), m_arcade(arcade), m_host(host), m_preferences(preferences), m_keys(host, preferences) {
    connect(&m_keys, &KeyPage::changed, this, &FrontMenus::showTop, Qt::QueuedConnection);
    connect(&arcade, &Arcade::menuRequested, this, opening(&FrontMenus::mainPage));
    connect(&arcade, &Arcade::optionsRequested, this, opening(&FrontMenus::optionsPage));
    connect(&arcade, &Arcade::chosen, this, &FrontMenus::showTop);
    connect(&host, &GameHost::changed, this, [this](const FlowState& state) {
        if (state.pageChanges != 0)
            return;
        m_open.clear();
        m_campaign.reset();
        m_levels.forget();
        stopWaiting();
    });
    keepTranslated(this, [this] { m_campaign.reset(); });
}

void FrontMenus::open(Maker maker) {
    m_open.open([this, maker] { return std::invoke(maker, this); }, m_host.page());
    showTop();
}

void FrontMenus::showTop() {
    if (m_open.isEmpty())
        return;
    Page page = m_open.top([this] {
        m_open.goBack();
        stopWaiting();
        if (m_open.isEmpty())
            m_host.act(&Flow::closePage);
    });
    page.scenery = sceneryOf(*m_host.state().game, m_arcade.level());
    m_host.act(&Flow::showPage, std::move(page));
}

/// For a key to bind, or for a random course.
void FrontMenus::stopWaiting() {
    m_keys.stopListening();
    m_making = false;
    m_work.cancel();
}

SetRun FrontMenus::campaign() {
    if (!m_campaign)
        m_campaign = SetPlayer::read(campaignPath());
    return m_campaign->resume();
}

Page::Action FrontMenus::opening(Maker maker) {
    return [this, maker] { open(maker); };
}

Page::Action FrontMenus::triggering(const char* command) const {
    return [this, command] { m_window.findChild<QAction*>(command)->trigger(); };
}

Page FrontMenus::mainPage() {
    const SetRun run = campaign();
    Page page{phrase("Menus", "MENU"),
              {{run.current == 0 ? phrase("Menus", "Start the campaign") : phrase("Menus", "Continue the campaign"),
                [this] { m_arcade.chooseOrExplain(campaignPath()); },
                {},
                run.levels[run.shown()].name},
               {phrase("Menus", "Campaign map"), opening(&FrontMenus::campaignPage)},
               {titleOfBuiltInSet(classicSetPath()), opening(&FrontMenus::classicPage)},
               {phrase("Menus", "Your levels"), opening(&FrontMenus::ownPage)},
               {phrase("Arcade", "Random course"), opening(&FrontMenus::randomPage)},
               {phrase("Menus", "Other games"), opening(&FrontMenus::gamesPage)},
               {phrase("Menus", "High scores"), opening(&FrontMenus::scoresPage)},
               {phrase("Host", "Options"), opening(&FrontMenus::optionsPage)},
               {phrase("Menus", "Quit"), opening(&FrontMenus::quitPage)}}};
    if (const GameInfo& game = m_arcade.game(); !game.usesLevel)
        page.items.insert(page.items.begin(), {phrase("Host", "Start"), [this] { m_arcade.start(); }, {}, game.title});
    return page;
}

/// A page of its own, since one click too many on Back would land on Quit.
Page FrontMenus::quitPage() {
    return {phrase("Menus", "LEAVE SORTIE?"), {{phrase("Menus", "Quit"), triggering("quit")}}};
}

Page FrontMenus::campaignPage() {
    constexpr std::array<std::string_view, bestMedal + 1> medals{"", "scramble/medal-bronze", "scramble/medal-silver",
                                                                 "scramble/medal-gold"};
    const SetRun run = campaign();
    Page page{phrase("Menus", "CAMPAIGN"), {}, Page::Layout::Map, run.shown()};
    for (int index = 0; index < run.size(); ++index) {
        const SetRun::Entry& level = run.levels[index];
        const LookPalette& colours = paletteOf(level.level->settings.lookOf(1));
        Page::Item& item = page.items.emplace_back(Page::Item{level.name});
        item.hint =
            run.isOpen(index) ? verbatim(level.description) : phrase("Menus", "Clear the level before it first.");
        item.value = level.record.wasEverPassed() ? bestOf(level.record.bestScore) : Phrase();
        item.colour = mixed(colours.crust, colours.rock, 0.35);
        item.badge = medals[level.record.medal];
        item.scenery = sceneryOf(*m_host.state().game, level.level);
        if (run.isOpen(index))
            item.choose = [this, index] { m_arcade.startSetAt(campaignPath(), index); };
    }
    return page;
}

/// Choosing a file that cannot be read tells why.
std::vector<Page::Item> FrontMenus::levelItems(const QStringList& paths) {
    std::vector<Page::Item> items = m_levels.of(paths, *m_host.state().game);
    for (qsizetype index = 0; index < paths.size(); ++index)
        items[index].choose = [this, path = paths[index]] {
            m_arcade.chooseOrExplain(path);
            if (m_open.isEmpty() && !isSetPath(path))
                m_arcade.start();
        };
    return items;
}

Page FrontMenus::classicPage() {
    QStringList paths;
    for (const BuiltInLevel& level : builtInLevels())
        paths << level.path;
    Page page{phrase("Menus", "CLASSIC LEVELS"), levelItems(paths)};
    page.items.push_back({phrase("Menus", "All six in order"), [this] { m_arcade.chooseOrExplain(classicSetPath()); }});
    return page;
}

Page FrontMenus::ownPage() {
    Page page{phrase("Menus", "YOUR LEVELS"), levelItems(recentLevelFiles())};
    page.items.push_back({phrase("Menus", "Make a level"),
                          triggering("switchPage"),
                          {},
                          phrase("Menus", "What you open or save in the editor is listed here.")});
    return page;
}

void FrontMenus::playRandom(const CourseRecipe& recipe) {
    m_making = true;
    m_work.start([this, recipe](flight::Cancel cancel, const auto& reply) {
        std::optional<Level> level;
        try {
            level = generateCourse(recipe, {cancel});
        } catch (const NoClearableCourse&) {
            level.reset();
        }
        reply([this, recipe, level] {
            m_making = false;
            if (!level)
                return showTop();
            rememberCourse(recipe, *level);
            m_arcade.useLevel(*level, phrase("Menus", "Course %1").arg(recipe.seed));
            m_arcade.showGame(scramble::info());
            m_arcade.start();
        });
    });
}

Page FrontMenus::randomPage() {
    const std::array lengths{phrase("Menus", "Short"), phrase("Menus", "Medium"), phrase("Menus", "Long")};
    const auto playNew = [this] {
        playRandom({QRandomGenerator::global()->bounded(1000U, 100'000U), courseColumns[m_length], m_difficulty, true});
    };
    Page page{
        phrase("Menus", "RANDOM COURSE"),
        {{m_making ? phrase("Menus", "Making the course…") : phrase("Menus", "Fly a new course"), playNew},
         {.text = phrase("Menus", "Difficulty"),
          .value = verbatim(std::to_string(m_difficulty)),
          .adjust = [this](int by) { m_difficulty = std::clamp(m_difficulty + by, minDifficulty, maxDifficulty); }},
         {.text = phrase("Menus", "Length"), .value = lengths[m_length], .adjust = [this](int by) {
              m_length = std::clamp(m_length + by, 0, 2);
          }}}};
    for (const PlayedCourse& course : playedCourses())
        page.items.push_back(
            {phrase("Menus", "Course %1").arg(course.recipe.seed), [this, course] { playRandom(course.recipe); },
             bestOf(course.bestScore()),
             phrase("Menus", "Difficulty %1, %2 columns").arg(course.recipe.difficulty).arg(course.recipe.columns)});
    return page;
}

Page FrontMenus::gamesPage() {
    Page page{phrase("Menus", "GAMES")};
    for (const GameInfo* game : allGames())
        page.items.push_back({game->title, [this, game] { m_arcade.showGame(*game); }, {}, game->tagline});
    return page;
}

Page FrontMenus::scoresPage() {
    return m_arcade.scores().page([this](const QString& path) { m_arcade.watchOrExplain(path); });
}

Page FrontMenus::optionsPage() {
    Page page = sortie::optionsPage(playOptionsOf(m_preferences.get()), [this](const OptionChange& change) {
        m_preferences.change([&](Preferences& p) { changePlayOptions(p, change); });
    });
    page.items.push_back(fullScreenItem(m_window.isFullScreen(), triggering("fullScreen")));
    page.items.push_back({phrase("Menus", "Change the keys"), opening(&FrontMenus::keysPage)});
    return page;
}

} // namespace sortie
