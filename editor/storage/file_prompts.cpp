#include "editor/storage/file_prompts.h"

#include "editor/storage/file_dialog.h"
#include <QComboBox>
#include <QDateTime>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QLabel>
#include <QMessageBox>
#include <QPushButton>
#include <QSpinBox>

#include <algorithm>

namespace sortie {
namespace {

struct PromptButton {
    QMessageBox::StandardButton button;
    QString text; ///< Empty for the standard one.
};

/// Enter presses the first button. Esc presses Cancel, or the only one.
int prompt(QWidget* parent, QMessageBox::Icon icon, const QString& heading, const QString& details,
           const QList<PromptButton>& buttons) {
    // In one text, since the informative text of Qt 6.4 is always open to markup.
    QMessageBox box(icon, QStringLiteral("Sortie"), heading + "\n\n" + details, QMessageBox::NoButton, parent);
    box.setTextFormat(Qt::PlainText);
    for (const PromptButton& entry : buttons) {
        QPushButton* button = box.addButton(entry.button);
        if (!entry.text.isEmpty())
            button->setText(entry.text);
    }
    box.setDefaultButton(buttons.first().button);
    return box.exec();
}

FilePrompts::Answer answerOf(int button) {
    using enum FilePrompts::Answer;
    return button == QMessageBox::Discard                               ? No
           : button == QMessageBox::Save || button == QMessageBox::Open ? Yes
                                                                        : Cancel;
}

/// A dialog of a line of text, one labelled field, OK and Cancel.
bool askForField(QDialog& dialog, QLabel* text, const QString& label, QWidget* field) {
    text->setTextFormat(Qt::PlainText);
    text->setWordWrap(true);
    text->setMinimumWidth(380);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    auto* layout = new QFormLayout(&dialog);
    layout->addRow(text);
    layout->addRow(label, field);
    layout->addRow(buttons);
    return dialog.exec() == QDialog::Accepted;
}

QString nameFilterOf(ExportFormat format) {
    const std::array names{FilePrompts::tr("JavaScript terrain"), FilePrompts::tr("Plain rows"),
                           FilePrompts::tr("Tiled map"), FilePrompts::tr("Picture")};
    return QStringLiteral("%1 (*.%2)").arg(names[static_cast<std::size_t>(format)], extensionOf(format));
}

} // namespace

QString FilePrompts::choosePathToOpen(const QString& folder) const {
    QFileDialog dialog(m_parent, tr("Open Level"), folder);
    dialog.setNameFilters({tr("Levels") + " (*.js *.txt *.tmx)", tr("All files") + " (*)"});
    dialog.setFileMode(QFileDialog::ExistingFile);
    return askForFile(dialog);
}

QString FilePrompts::choosePathToWrite(const QString& title, const QString& suggestion,
                                       const QList<ExportFormat>& formats) const {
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

QString FilePrompts::chooseEncoding(const QString& cause) const {
    QDialog dialog(m_parent);
    dialog.setWindowTitle(tr("Choose an Encoding"));
    auto* names = new QComboBox(&dialog);
    names->setEditable(true);
    names->addItems({"Shift_JIS", "EUC-JP", "UTF-16LE", "UTF-16BE", "GB18030", "Big5", "EUC-KR", "windows-1252"});
    auto* text =
        new QLabel(cause + "\n\n" + tr("Choose the encoding that it was saved in. Shift_JIS is the usual one."));
    return askForField(dialog, text, tr("&Encoding:"), names) ? names->currentText().trimmed() : QString();
}

std::optional<double> FilePrompts::choosePictureScale(const Level& level) const {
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

FilePrompts::Answer FilePrompts::askToSave(const QString& name) const {
    return answerOf(prompt(m_parent, QMessageBox::Warning, tr("Save the changes to “%1”?").arg(name),
                           tr("If you discard them, they are lost."),
                           {{QMessageBox::Save}, {QMessageBox::Discard, tr("&Discard")}, {QMessageBox::Cancel}}));
}

FilePrompts::Answer FilePrompts::askToRestore(const QString& name, const QDateTime& written) const {
    return answerOf(
        prompt(m_parent, QMessageBox::Question, tr("Restore the unsaved work on “%1”?").arg(name),
               tr("Sortie ended before it was saved. The last change is from %1. No file changes until you save.")
                   .arg(written.toString("yyyy-MM-dd HH:mm")),
               {{QMessageBox::Open, tr("&Restore")},
                {QMessageBox::Discard, tr("&Discard")},
                {QMessageBox::Cancel, tr("&Later")}}));
}

bool FilePrompts::askToReload(const QString& name) const {
    return prompt(m_parent, QMessageBox::Warning, tr("Another program has changed “%1”.").arg(name),
                  tr("Reloading it replaces your unsaved changes."),
                  {{QMessageBox::Cancel, tr("&Keep My Changes")}, {QMessageBox::Discard, tr("&Reload")}}) ==
           QMessageBox::Discard;
}

bool FilePrompts::askToOverwriteChanged(const QString& path) const {
    return prompt(m_parent, QMessageBox::Warning,
                  tr("Another program has changed “%1”.").arg(QFileInfo(path).fileName()),
                  tr("Writing over it discards those changes."),
                  {{QMessageBox::Cancel}, {QMessageBox::Save, tr("&Overwrite")}}) == QMessageBox::Save;
}

FilePrompts::Answer FilePrompts::askToKeep(const WouldLose& refusal) const {
    return answerOf(prompt(m_parent, QMessageBox::Warning,
                           tr("Writing over “%1” would lose:").arg(QFileInfo(refusal.path).fileName()),
                           "• " + refusal.lost.join("\n• "),
                           {{QMessageBox::Save, refusal.needsEncoding ? tr("Choose &Encoding…") : tr("Another &Name…")},
                            {QMessageBox::Discard, tr("&Overwrite")},
                            {QMessageBox::Cancel}}));
}

void FilePrompts::showError(const QString& heading, const QString& details) const {
    prompt(m_parent, QMessageBox::Critical, heading, details, {{QMessageBox::Ok}});
}

} // namespace sortie
