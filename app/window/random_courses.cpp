#include "app/window/random_courses.h"

#include "game/files/score_table.h"
#include "game/scramble/rules/scramble.h"

#include <QFileInfo>
#include <QRegularExpression>
#include <QSettings>

namespace sortie {
namespace {

constexpr auto coursesKey = "play/randomCourses";
constexpr int mostCourses = 6;

} // namespace

int PlayedCourse::bestScore() const {
    const std::vector<ScoreEntry> entries = ScoreTable(table.toStdString(), nullptr).entries();
    return entries.empty() ? 0 : entries.front().score;
}

QList<PlayedCourse> playedCourses() {
    static const QRegularExpression form(R"(^(\d{1,9}) (\d{3,4}) ([1-5]) ([\w-]+)$)");
    QList<PlayedCourse> courses;
    for (const QString& line : QSettings().value(coursesKey).toStringList().mid(0, mostCourses))
        if (const auto parts = form.match(line); parts.hasMatch() && parts.captured(2).toInt() >= minGeneratedColumns)
            courses.append({{parts.captured(1).toUInt(), parts.captured(2).toInt(), parts.captured(3).toInt(), true},
                            parts.captured(4)});
    return courses;
}

void rememberCourse(const CourseRecipe& recipe, const Level& level) {
    const QString table = QFileInfo(ScoreTable(scramble::gameId, &level).path()).baseName();
    QStringList lines = QSettings().value(coursesKey).toStringList();
    lines.prepend(QString("%1 %2 %3 %4").arg(recipe.seed).arg(recipe.columns).arg(recipe.difficulty).arg(table));
    lines.removeDuplicates();
    QSettings().setValue(coursesKey, lines.mid(0, mostCourses));
}

} // namespace sortie
