#include "app/dialogs/seed_dialog.h"

#include "editor/view/file_work.h"
#include "editor/view/number_dialog.h"
#include "game/desktop/text/translation.h"
#include "game/scramble/generator/generator.h"

#include <QMessageBox>
#include <QRandomGenerator>

namespace sortie {

std::optional<Level> askForGeneratedLevel(QWidget* parent) {
    const CourseRecipe usual;
    const int anySeed = QRandomGenerator::global()->bounded(100'000);
    NumberDialog dialog(
        parent, toText(phrase("SeedDialog", "Course from a seed")),
        {{toText(phrase("SeedDialog", "&Seed")), anySeed, 0, std::numeric_limits<int>::max()},
         {toText(phrase("SeedDialog", "&Columns")), usual.columns, minGeneratedColumns, maxColumns, 100},
         {toText(phrase("SeedDialog", "&Difficulty (1 to 5)")), usual.difficulty, minDifficulty, maxDifficulty}});
    if (dialog.exec() != QDialog::Accepted)
        return std::nullopt;
    const QList<int> numbers = dialog.numbers();
    const CourseRecipe recipe{
        .seed = static_cast<std::uint32_t>(numbers[0]), .columns = numbers[1], .difficulty = numbers[2], .wide = true};
    std::optional<Level> level;
    const auto generate = [&](const Progress& progress) {
        std::atomic<bool> cancelled = false;
        level = generateCourse(recipe, {{&cancelled}, [&](double done) { cancelled = !progress(done); }});
    };
    try {
        if (FileWork(parent).run(toText(phrase("SeedDialog", "Making the course and flying it…")), generate))
            return level;
    } catch (const NoClearableCourse&) {
        QMessageBox::warning(
            parent, dialog.windowTitle(),
            toText(phrase("SeedDialog", "That seed gave no course that could be cleared. Try another.")));
    }
    return std::nullopt;
}

} // namespace sortie
