#include "game/files/export/tutorial_notice.h"

#include "game/desktop/text/translation.h"
#include "game/scramble/level/stages.h"

#include <QStringList>

#include <algorithm>
#include <set>

namespace sortie {
namespace {

/// In the order of the palette.
QStringList cellsUnknownToTutorial(const Level& level) {
    std::set<Glyph> ours;
    for (int column = 0; column < level.columns(); ++column)
        for (const Glyph glyph : level.column(column).first(std::min(level.rows(), playRows)))
            if (glyph != Glyph::Sky && glyph != Glyph::Ground && infoOf(glyph).edition != Edition::Tutorial)
                ours.insert(glyph);
    QStringList names;
    for (const GlyphInfo& info : glyphTable())
        if (ours.contains(info.glyph))
            names << toText(info.name);
    return names;
}

/// That game reads no settings, so a stage has the waves that go with its number.
QStringList stagesWithOwnWaves(const Level& level) {
    const Stages stages(level);
    QStringList numbers;
    for (int number = 1; number <= stageCount; ++number) {
        Waves waves = level.settings.waves[number - 1];
        if (!level.settings.wide || !(waves.ufos || waves.fireballs))
            waves.rate = defaultWaves(number).rate;
        if ((stages.marker(number) || stages.numberAt(0) == number) && waves != defaultWaves(number))
            numbers << QString::number(number);
    }
    return numbers;
}

} // namespace

QString tutorialNotice(const Level& level) {
    const QString comma = toText(phrase("TutorialNotice", ", "));
    const QStringList stages = stagesWithOwnWaves(level);
    const QStringList cells = cellsUnknownToTutorial(level);
    QStringList parts;
    if (level.settings.wide)
        parts << toText(phrase("TutorialNotice", "the wide rules"));
    if (!stages.isEmpty())
        parts << toText(stages.size() == 1 ? phrase("TutorialNotice", "the waves set for stage %1")
                                           : phrase("TutorialNotice", "the waves set for stages %1"))
                     .arg(stages.join(comma));
    if (!cells.isEmpty())
        parts << cells.join(comma);
    if (parts.isEmpty())
        return {};
    return toText(phrase("TutorialNotice", "The tutorial’s game will leave out: %1."))
        .arg(parts.join(toText(phrase("TutorialNotice", "; "))));
}

} // namespace sortie
