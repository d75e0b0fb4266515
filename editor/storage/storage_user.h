#pragma once

#include "game/files/export/level_export.h"

#include <QCoreApplication>

namespace sortie {

/// The person whom the storage asks and keeps waiting: by way of dialogs, or a script in a test.
class StorageUser {
    Q_DECLARE_TR_FUNCTIONS(FilePrompts)

public:
    enum class Answer : std::uint8_t { Yes, No, Cancel };
    struct Choice {
        Answer answer;
        QString text; ///< Empty for Save, Discard or Cancel.
    };
    struct Written {
        std::optional<Replacement> content;
        QByteArray fingerprint;
        bool wantsAnotherName = false;
    };
    using Work = std::function<void(const Progress&)>;

    virtual ~StorageUser() = default;

    /// The first choice is the usual one.
    virtual Answer ask(const QString& heading, const QString& details, const QList<Choice>& choices) = 0;
    virtual void showError(const QString& heading, const QString& details) = 0;
    /// These give nothing if cancelled. A path to write ends in the extension of one of the formats.
    virtual QString choosePathToOpen(const QString& folder) = 0;
    virtual QString choosePathToWrite(const QString& title, const QString& suggestion,
                                      const QList<ExportFormat>& formats) = 0;
    virtual QString chooseEncoding(const QString& cause) = 0;
    virtual std::optional<double> choosePictureScale(const Level& level) = 0;

    /// The work may run on another thread. False if cancelled; throws whatever it throws.
    virtual bool waitFor(const QString& label, const Work& work) = 0;
    virtual bool isWaiting() const = 0;
    /// Waiting, answering or dragging, so that the level must not be replaced under them.
    virtual bool isOccupied() const = 0;

    /// Asks about unsaved work. True once it is saved or given up.
    bool savesOrDiscards(const QString& name, const std::function<bool()>& save);
    /// Yes to keep the file and go on another way, No to write over it.
    Answer askToKeep(const QString& path, const WouldLose& refusal);
    /// Removes the copy if that is the answer.
    bool wantsRestored(const QString& name, const QString& copy);
    void setAsideRecoveryCopy(const QString& copy, const FileError& error);
    bool allowsOverwritingChanged(const QString& path);
    /// Asks first if writing would destroy anything else, and shows an error under the heading `failure`.
    Written write(const QString& label, const QString& failure, const QString& path, ExportFormat format,
                  const Level& level, ExportOptions options);
};

} // namespace sortie
