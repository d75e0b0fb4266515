#include "editor/storage/file_prompts.h"

#include "editor/storage/file_dialog.h"
#include "editor/view/form_parts.h"
#include "game/files/file_reading.h"

#include <QApplication>
#include <QComboBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QLabel>
#include <QMessageBox>
#include <QPushButton>
#include <QSpinBox>

#include <algorithm>
#include <array>

namespace sortie {
namespace {

/// In the order of the answers.
constexpr std::array answerButtons{QMessageBox::Save, QMessageBox::Discard, QMessageBox::Cancel};

/// Enter presses the first button. Esc presses Cancel, or the OK that stands in for no choices.
int prompt(QWidget* parent, QMessageBox::Icon icon, const QString& heading, const QString& details,
           const QList<StorageUser::Choice>& choices) {
    // In one text, since the informative text of Qt 6.4 is always open to markup.
    QMessageBox box(icon, QStringLiteral("Sortie"), heading + "\n\n" + details, QMessageBox::NoButton, parent);
    box.setTextFormat(Qt::PlainText);
    for (const StorageUser::Choice& choice : choices) {
        QPushButton* button = box.addButton(answerButtons[static_cast<std::size_t>(choice.answer)]);
        if (!choice.text.isEmpty())
            button->setText(choice.text);
        if (box.defaultButton() == nullptr)
            box.setDefaultButton(button);
    }
    return box.exec();
}

/// A dialog of a line of text, one labelled field, OK and Cancel.
bool askForField(QDialog& dialog, QLabel* text, const QString& label, QWidget* field) {
    text->setTextFormat(Qt::PlainText);
    text->setWordWrap(true);
    text->setMinimumWidth(380);
    auto* layout = new QFormLayout(&dialog);
    layout->addRow(text);
    layout->addRow(label, field);
    layout->addRow(buttonsFor(dialog));
    return dialog.exec() == QDialog::Accepted;
}

QString nameFilterOf(ExportFormat format) {
    const std::array names{FilePrompts::tr("JavaScript terrain"), FilePrompts::tr("Plain rows"),
                           FilePrompts::tr("Tiled map"), FilePrompts::tr("Picture"), FilePrompts::tr("Playable page")};
    return QStringLiteral("%1 (*.%2)").arg(names[static_cast<std::size_t>(format)], extensionOf(format));
}

} // namespace

QString FilePrompts::choosePathToOpen(const QString& folder) {
    QFileDialog dialog(m_parent, tr("Open Level"), folder);
    dialog.setNameFilters(
        {tr("Levels, sets and replays") + " (*.js *.txt *.tmx *.sortie *.html *.json)", tr("All files") + " (*)"});
    dialog.setFileMode(QFileDialog::ExistingFile);
    return askForFile(dialog);
}

QString FilePrompts::choosePathToWrite(const QString& title, const QString& suggestion,
                                       const QList<ExportFormat>& formats) {
    QStringList filters;
    QStringList extensions;
    for (const ExportFormat format : formats) {
        filters << nameFilterOf(format);
        extensions << '.' + extensionOf(format);
    }
    const auto indexOf = [&](const QString& path) {
        return formatOfPath(path) ? formats.indexOf(*formatOfPath(path)) : -1;
    };

    QFileDialog dialog(m_parent, title, QFileInfo(suggestion).path());
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setNameFilters(filters);
    const auto useFilter = [&](const QString& filter) {
        dialog.setDefaultSuffix(extensions.value(filters.indexOf(filter)));
    };
    QObject::connect(&dialog, &QFileDialog::filterSelected, &dialog, useFilter);
    const QString& suggested = filters.at(std::max<qsizetype>(indexOf(suggestion), 0));
    dialog.selectNameFilter(suggested);
    useFilter(suggested);
    dialog.selectFile(QFileInfo(suggestion).fileName());

    for (QString path; !(path = askForFile(dialog)).isEmpty();) {
        if (indexOf(path) >= 0)
            return path;
        showError(tr("“%1” cannot be the name.").arg(QFileInfo(path).fileName()),
                  tr("It must end in one of these: %1").arg(extensions.join(u' ')));
    }
    return {};
}

QString FilePrompts::chooseEncoding(const QString& cause) {
    QDialog dialog(m_parent);
    dialog.setWindowTitle(tr("Choose an Encoding"));
    auto* names = new QComboBox(&dialog);
    names->setEditable(true);
    names->addItems(commonEncodings());
    auto* text =
        new QLabel(cause + "\n\n" + tr("Choose the encoding that it was saved in. The likeliest comes first."));
    return askForField(dialog, text, tr("&Encoding:"), names) ? names->currentText().trimmed() : QString();
}

std::optional<double> FilePrompts::choosePictureScale(const Level& level) {
    QDialog dialog(m_parent);
    dialog.setWindowTitle(tr("Picture Size"));
    auto* text = new QLabel(&dialog);
    auto* percent = new QSpinBox(&dialog);
    QObject::connect(percent, &QSpinBox::valueChanged, text, [&](int value) {
        const QSize size = coursePictureSize(level, value / 100.0);
        text->setText(tr("The picture will be %L1 × %L2 pixels.").arg(size.width()).arg(size.height()));
    });
    percent->setSuffix("%");
    percent->setRange(1, qRound(largestPictureScale(level) * 100));
    percent->setValue(100);
    percent->selectAll();
    return askForField(dialog, text, tr("&Scale:"), percent) ? std::optional(percent->value() / 100.0) : std::nullopt;
}

FilePrompts::Answer FilePrompts::ask(const QString& heading, const QString& details, const QList<Choice>& choices) {
    const int button = prompt(m_parent, QMessageBox::Warning, heading, details, choices);
    return button == QMessageBox::Save ? Answer::Yes : button == QMessageBox::Discard ? Answer::No : Answer::Cancel;
}

bool FilePrompts::isOccupied() const {
    return isWaiting() || QApplication::activeModalWidget() != nullptr || QApplication::mouseButtons() != Qt::NoButton;
}

void FilePrompts::showError(const QString& heading, const QString& details) {
    prompt(m_parent, QMessageBox::Critical, heading, details, {});
}

} // namespace sortie
