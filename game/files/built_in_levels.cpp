#include "game/files/built_in_levels.h"

#include <QDir>

#include <algorithm>
#include <vector>

namespace sortie {
namespace {

constexpr const char* mainCourseStem = "1-pigeon-run";

BuiltInLevel shippedLevel(const char* stem, Phrase title, Phrase description) {
    const QString path = QStringLiteral(":/levels/") + QLatin1String(stem);
    return {path + ".txt", path + ".json", std::move(title), std::move(description)};
}

} // namespace

std::span<const BuiltInLevel> builtInLevels() {
    static const std::vector<BuiltInLevel> levels{
        shippedLevel("2-flight-school", phrase("Levels", "Flight School"),
                     phrase("Levels", "Learn the controls one at a time, with room to spare.")),
        shippedLevel("3-sky-harbour", phrase("Levels", "Sky Harbour"),
                     phrase("Levels", "Floating islands carry the fuel and shield you from missiles.")),
        shippedLevel(mainCourseStem, phrase("Levels", "Pigeon Run"),
                     phrase("Levels", "The main course: hills, a cave, a storm, a city, tunnels and the base.")),
        shippedLevel("4-dry-run", phrase("Levels", "Dry Run"),
                     phrase("Levels", "A desert with few fuel tanks. Make every bomb count.")),
        shippedLevel("5-firebreak", phrase("Levels", "Firebreak"),
                     phrase("Levels", "Fireballs cannot be shot. Find the gap, or find shelter.")),
        shippedLevel("6-the-needle", phrase("Levels", "The Needle"),
                     phrase("Levels", "For experts: narrow tunnels, and shafts that you climb by falling back.")),
    };
    return levels;
}

const BuiltInLevel* builtInAt(const QString& path) {
    const auto found = std::ranges::find(builtInLevels(), path, &BuiltInLevel::path);
    return found == builtInLevels().end() ? nullptr : &*found;
}

QString campaignPath() {
    return ":/campaign/campaign.sortie";
}

QString classicSetPath() {
    return ":/sets/classic.sortie";
}

Phrase titleOfBuiltInSet(const QString& path) {
    return path == campaignPath() ? phrase("Levels", "Campaign") : phrase("Levels", "Classic levels");
}

QStringList campaignDemos() {
    QStringList paths;
    for (const QFileInfo& file : QDir(":/campaign").entryInfoList({"*.json"}))
        paths << file.filePath();
    return paths;
}

const BuiltInLevel& mainCourse() {
    return *builtInAt(shippedLevel(mainCourseStem, {}, {}).path);
}

} // namespace sortie
