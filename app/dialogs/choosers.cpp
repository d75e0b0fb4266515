#include "app/dialogs/choosers.h"

#include "app/dialogs/picture_chooser.h"
#include "game/catalog.h"
#include "game/desktop/painter/picture_painter.h"
#include "game/desktop/text/translation.h"
#include "game/files/built_in_levels.h"
#include "game/files/export/level_painter.h"
#include "game/files/file_path.h"
#include "game/files/set_file.h"

#include <QDir>
#include <QFileInfo>

namespace sortie {
namespace {

QImage titlePicture(const GameInfo& game, QSize size) {
    Picture picture;
    game.drawTitle(picture, 0);
    // A tall title keeps its top, where the name is.
    const QImage whole = renderPicture(picture, game, 1.0 * size.width() / game.width);
    return whole.copy(0, 0, whole.width(), std::min(whole.height(), size.height()));
}

void describeChoice(PictureChooser::Choice& choice, const QString& name, const QString& author, const QString& about) {
    constexpr int mostCharacters = 200;
    if (!name.trimmed().isEmpty())
        choice.title = name.simplified().left(mostCharacters);
    choice.description = about.simplified().left(mostCharacters);
    if (!author.trimmed().isEmpty())
        choice.description.prepend(PictureChooser::tr("by %1").arg(author.simplified().left(60)) +
                                   (about.isEmpty() ? "" : " · "));
}

/// A set is shown by its first level.
QImage levelPreview(const QString& path, QSize size, PictureChooser::Choice& choice) {
    try {
        const LevelSet set = isSetPath(path) ? readSetFile(path) : LevelSet{.levels = {path}};
        // What is built in has its words already, translated.
        const bool isOwn = !isResource(path);
        if (isOwn && isSetPath(path))
            describeChoice(choice, set.name, set.author,
                           PictureChooser::tr("A set. Levels: %1").arg(set.levels.size()));
        const Level level = readLevelOfSet(set.levels.value(0)).level;
        if (isOwn && !isSetPath(path))
            describeChoice(choice, QString::fromStdString(level.settings.name),
                           QString::fromStdString(level.settings.author),
                           QString::fromStdString(level.settings.description));
        return levelOverview(level, Stages(level), QSize(size.width() * 3, size.height()))
            .scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    } catch (const FileError&) {
        // Choosing the level tells why it cannot be read.
        return {};
    }
}

QImage surprisePicture(QSize size) {
    return glyphPicture(Glyph::Mystery, QSize(cellWidth, cellHeight).scaled(size * 0.8, Qt::KeepAspectRatio));
}

} // namespace

const GameInfo* chooseGame(const GameInfo& current, QWidget* parent) {
    const auto games = allGames();
    std::vector<PictureChooser::Choice> choices;
    for (const GameInfo* game : games)
        choices.push_back({toText(game->title), toText(game->tagline),
                           [game](QSize size, auto&) { return titlePicture(*game, size); }});
    const int currentIndex = static_cast<int>(std::ranges::find(games, &current) - games.begin());
    const auto index =
        PictureChooser(PictureChooser::tr("Choose a game"), choices, {210, 118}, currentIndex, parent).ask();
    return index ? games[*index] : nullptr;
}

std::optional<QString> chooseLevel(const QString& currentPath, const QStringList& recentPaths, QWidget* parent) {
    QStringList paths;
    std::vector<PictureChooser::Choice> choices;
    const auto add = [&](const QString& path, const QString& title, const QString& description) {
        paths.append(path);
        choices.push_back({title, description, [path](QSize size, auto& choice) {
                               return path.isEmpty() ? surprisePicture(size) : levelPreview(path, size, choice);
                           }});
    };
    add(campaignPath(), toText(titleOfBuiltInSet(campaignPath())),
        PictureChooser::tr("Eight levels for the wide rules, from a first flight to the last flagship."));
    for (const BuiltInLevel& level : builtInLevels())
        add(level.path, toText(level.title), toText(level.description));
    add({}, PictureChooser::tr("Random course"), PictureChooser::tr("A new course, as long and as hard as you like."));
    if (currentPath == classicSetPath())
        add(currentPath, toText(titleOfBuiltInSet(currentPath)), toText(phrase("Menus", "All six in order")));
    QStringList ownPaths = recentPaths;
    if (!paths.contains(currentPath) && !ownPaths.contains(currentPath))
        ownPaths.prepend(currentPath);
    for (const QString& path : ownPaths) {
        add(path, QFileInfo(path).fileName(), {});
        choices.back().tip = QDir::toNativeSeparators(path);
    }
    const auto index = PictureChooser(PictureChooser::tr("Choose a level"), choices, {420, 56},
                                      static_cast<int>(paths.indexOf(currentPath)), parent)
                           .ask();
    return index ? std::optional(paths[*index]) : std::nullopt;
}

} // namespace sortie
