#include "app/window/level_items.h"

#include "app/window/set_player.h"
#include "game/files/built_in_levels.h"
#include "game/files/score_table.h"
#include "game/files/set_file.h"
#include "game/scramble/scenery/landscape.h"
#include "game/scramble/scenery/looks.h"
#include "game/scramble/scenery/screen.h"

#include <QFileInfo>

#include <algorithm>

namespace sortie {
namespace {

struct DescribedFile {
    Page::Item item;
    int columns = 0;
};

Page::Item itemByFileName(const QString& path, Phrase value) {
    return {.text = verbatim(QFileInfo(path).fileName().toStdString()), .value = std::move(value)};
}

DescribedFile describeFile(const QString& path, const GameInfo& game) {
    try {
        if (isSetPath(path)) {
            Page::Item item = itemByFileName(path, phrase("Menus", "Set"));
            if (const QString name = readSetFile(path).name; !name.isEmpty())
                item.text = verbatim(name.toStdString());
            return {item};
        }
        const auto level = std::make_shared<const Level>(readLevelOfSet(path).level);
        const std::vector<ScoreEntry> scores = ScoreTable(scramble::info().id, level.get()).entries();
        const BuiltInLevel* builtIn = builtInAt(path);
        return {{.text = titleOfLevel(*level, path),
                 .value = bestOf(scores.empty() ? 0 : scores.front().score),
                 .hint = builtIn != nullptr ? builtIn->description : verbatim(level->settings.author),
                 .scenery = sceneryOf(game, level)},
                level->columns()};
    } catch (const FileError&) {
        return {itemByFileName(path, verbatim("?"))};
    }
}

} // namespace

Page::Scenery sceneryOf(const GameInfo& game, const std::shared_ptr<const Level>& level) {
    if (!game.usesLevel)
        return {};
    const BoxF box{0, 1.0 * game.height - playRows * cellHeight, 1.0 * game.width, playRows * cellHeight};
    return [level, box, stages = Stages(*level)](Picture& picture) {
        const int left = std::max(level->columns() * cellWidth / 2 - static_cast<int>(box.width), 0);
        picture.add(Fill{{0, 0, box.width, box.y}, paletteOf(level->settings.lookOf(1)).skyTop});
        scramble::drawLandscape(picture, *level, stages, left, box);
    };
}

Phrase bestOf(int score) {
    return score > 0 ? verbatim(std::to_string(score)) : verbatim("–");
}

std::vector<Page::Item> LevelItems::of(const QStringList& paths, const GameInfo& game) {
    int columnsToSpare = 20'000;
    QStringList later;
    std::vector<Page::Item> items;
    for (const QString& path : paths) {
        const auto [known, isNew] = m_items.try_emplace(path, itemByFileName(path, verbatim("…")));
        if (isNew && columnsToSpare > 0) {
            DescribedFile file = describeFile(path, game);
            known->second = std::move(file.item);
            columnsToSpare -= file.columns;
        } else if (isNew) {
            later << path;
        }
        items.push_back(known->second);
    }
    if (!later.isEmpty())
        m_work.start([this, later, &game](flight::Cancel cancel, const auto& reply) {
            for (auto path = later.begin(); path != later.end() && !cancel.requested(); ++path)
                reply([this, path = *path, item = describeFile(*path, game).item] {
                    m_items[path] = item;
                    m_changed();
                });
        });
    return items;
}

void LevelItems::forget() {
    m_work.cancel();
    m_items.clear();
}

} // namespace sortie
