#pragma once

#include "game/files/export/level_export.h"

#include <QCoreApplication>
#include <QList>

class QDateTime;
class QWidget;

namespace sortie {

/// Every question and message about level files. Names and paths are shown as plain text.
class FilePrompts {
    Q_DECLARE_TR_FUNCTIONS(FilePrompts)

public:
    enum class Answer : std::uint8_t { Yes, No, Cancel };

    explicit FilePrompts(QWidget* parent) : m_parent(parent) {}

    /// These give an empty path if cancelled.
    QString choosePathToOpen(const QString& folder) const;
    /// The path ends in the extension of one of the formats.
    QString choosePathToWrite(const QString& title, const QString& suggestion,
                              const QList<ExportFormat>& formats) const;

    /// Empty if cancelled.
    QString chooseEncoding(const QString& cause) const;
    std::optional<double> choosePictureScale(const Level& level) const;

    Answer askToSave(const QString& name) const;
    Answer askToRestore(const QString& name, const QDateTime& written) const;
    bool askToReload(const QString& name) const;
    bool askToOverwriteChanged(const QString& path) const;
    /// Yes keeps what the file holds, by another name or by naming its encoding. No writes over it.
    Answer askToKeep(const WouldLose& refusal) const;

    void showError(const QString& heading, const QString& details) const;

private:
    QWidget* m_parent;
};

} // namespace sortie
