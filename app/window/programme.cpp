#include "app/window/programme.h"

#include "game/files/built_in_levels.h"

#include <utility>

namespace sortie {

Programme::Programme(Level level, Phrase title)
    : m_level(std::make_shared<const Level>(std::move(level))), m_levelTitle(std::move(title)) {}

Programme::Programme(SetPlayer set, QString encoding) : m_set(std::move(set)), m_encoding(std::move(encoding)) {
    turnTo(m_set->resume().shown());
}

Programme Programme::read(const QString& path, const QString& encoding, ReadingNotes* notes) {
    if (isSetPath(path))
        return Programme(SetPlayer::read(path, encoding), encoding);
    LevelFile file = readLevelFile(path, encoding);
    if (notes != nullptr)
        *notes = std::move(file.notes);
    Phrase title = titleOfLevel(file.level, path);
    Programme single(std::move(file.level), std::move(title));
    single.m_levelPath = path;
    single.m_encoding = encoding;
    return single;
}

void Programme::turnTo(int index) {
    m_level = m_set->level(index);
    m_levelPath = m_set->pathOf(index);
    m_levelTitle = titleOfLevel(*m_level, m_levelPath);
}

QString Programme::demoPath(int shownBefore) const {
    if (m_level->settings.wide) {
        const QStringList demos = campaignDemos();
        return demos[shownBefore % demos.size()];
    }
    const BuiltInLevel* builtIn = builtInAt(m_levelPath);
    return (builtIn != nullptr ? *builtIn : mainCourse()).solutionPath;
}

} // namespace sortie
