#include "app/dialogs/seed_dialog.h"

#include "editor/storage/file_work.h"
#include "game/scramble/generator/generator.h"

#include <QCoreApplication>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QMessageBox>
#include <QRandomGenerator>
#include <QSpinBox>

namespace sortie {
namespace {

class SeedDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(SeedDialog)

public:
    explicit SeedDialog(QWidget* parent) : QDialog(parent), m_form(new QFormLayout(this)) {
        setWindowTitle(tr("Course from a seed"));
        const CourseRecipe usual;
        m_seed =
            addNumber(tr("&Seed"), 0, std::numeric_limits<int>::max(), QRandomGenerator::global()->bounded(100'000));
        m_columns = addNumber(tr("&Columns"), minGeneratedColumns, maxColumns, usual.columns);
        m_columns->setSingleStep(100);
        m_difficulty = addNumber(tr("&Difficulty (1 to 5)"), minDifficulty, maxDifficulty, usual.difficulty);
        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
        m_form->addRow(buttons);
        connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    }

    CourseRecipe recipe() const {
        return {static_cast<std::uint32_t>(m_seed->value()), m_columns->value(), m_difficulty->value()};
    }

private:
    QSpinBox* addNumber(const QString& caption, int least, int most, int value) {
        auto* box = new QSpinBox;
        box->setRange(least, most);
        box->setValue(value);
        m_form->addRow(caption, box);
        return box;
    }

    QFormLayout* m_form;
    QSpinBox* m_seed;
    QSpinBox* m_columns;
    QSpinBox* m_difficulty;
};

} // namespace

std::optional<Level> askForGeneratedLevel(QWidget* parent) {
    SeedDialog dialog(parent);
    if (dialog.exec() != QDialog::Accepted)
        return std::nullopt;
    const CourseRecipe recipe = dialog.recipe();
    std::optional<Level> level;
    const auto generate = [&](const Progress& progress) {
        std::atomic<bool> cancelled = false;
        level = generateCourse(recipe, {{&cancelled}, [&](double done) { cancelled = !progress(done); }});
    };
    try {
        if (FileWork(parent).run(SeedDialog::tr("Making the course and flying it…"), generate))
            return level;
    } catch (const NoClearableCourse&) {
        QMessageBox::warning(parent, dialog.windowTitle(),
                             SeedDialog::tr("That seed gave no course that could be cleared. Try another."));
    }
    return std::nullopt;
}

} // namespace sortie
