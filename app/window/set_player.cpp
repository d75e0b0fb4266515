#include "app/window/set_player.h"

#include "game/desktop/text/translation.h"
#include "game/files/built_in_levels.h"
#include "game/files/campaign_texts.h"

#include <QFileInfo>

#include <utility>

namespace sortie {

Phrase titleOfLevel(const Level& level, const QString& path) {
    if (const BuiltInLevel* builtIn = builtInAt(path))
        return builtIn->title;
    return verbatim(level.settings.name.empty() ? QFileInfo(path).fileName().toStdString() : level.settings.name);
}

SetPlayer::SetPlayer(LevelSet set, QString path, const std::function<Level(const QString&)>& read)
    : m_set(std::move(set)), m_path(std::move(path)), m_levels(loadLevels(m_set, read)), m_progress(m_set, m_levels) {}

SetPlayer SetPlayer::read(const QString& path, const QString& encoding) {
    return {readSetFile(path), path, [&](const QString& each) {
                Level level = readLevelOfSet(each, encoding).level;
                const auto translate = [&](std::string& text) {
                    text = path == campaignPath() ? toText(shownText(text)).toStdString() : text;
                };
                translate(level.settings.name);
                translate(level.settings.description);
                for (StageStyle& style : level.settings.styles)
                    translate(style.name);
                return level;
            }};
}

SetRun SetPlayer::resume() const {
    SetRun run = makeRun(m_progress.records());
    run.current = run.firstToPass();
    return run;
}

SetRun SetPlayer::trial(int firstLevel) const {
    SetRun run = makeRun(std::vector<LevelRecord>(m_levels.size()));
    run.allOpen = true;
    run.current = firstLevel;
    return run;
}

SetRun SetPlayer::makeRun(const std::vector<LevelRecord>& records) const {
    SetRun run{(m_set.name.isEmpty() ? QFileInfo(m_path).completeBaseName() : m_set.name).toStdString(),
               m_set.author.toStdString()};
    const bool isOwn = m_path == campaignPath() || m_path == classicSetPath();
    if (isOwn)
        run = {toText(titleOfBuiltInSet(m_path)).toStdString()};
    for (int index = 0; index < m_set.levels.size(); ++index) {
        const LevelSettings& settings = level(index)->settings;
        const BuiltInLevel* builtIn = builtInAt(pathOf(index));
        run.levels.push_back({level(index), titleOfLevel(*level(index), pathOf(index)), isOwn ? "" : settings.author,
                              builtIn != nullptr ? toText(builtIn->description).toStdString() : settings.description,
                              records[index]});
    }
    return run;
}

} // namespace sortie
