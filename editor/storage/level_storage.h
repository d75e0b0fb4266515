#pragma once

#include "editor/storage/file_watch.h"
#include "editor/storage/level_exporter.h"
#include "editor/storage/recovery_copy.h"

#include <future>

namespace sortie {

/// Ties a document to its file: opening, saving, recovery and outside changes. Nothing here loses work unasked.
class LevelStorage : public QObject {
    Q_OBJECT

public:
    LevelStorage(Document& document, StorageUser& user);

    /// These are false if the user cancelled or was shown an error. The open level is then as it was.
    /// `reading` is readStoredLevel on that file, if it was begun already.
    bool open(const QString& path, const QString& encoding = {}, std::future<StoredLevel> reading = {});
    bool chooseAndOpen();
    bool startFrom(Level level);
    /// A new classic level, with only the cells of the tutorial's game on offer.
    bool startForTutorial();
    bool save();
    bool saveAs();
    /// For quitting: true once any unsaved work is saved or given up.
    bool confirmDiscard();
    /// Brings the recovery copy up to date, and asks about unsaved work if it may. False calls the logout off.
    bool prepareForLogout(bool mayAsk);

    /// Offers the work of windows that ended without saving it. What would replace a level here goes `elsewhere`.
    void offerRecovery(const std::function<LevelStorage&()>& elsewhere = {});

    /// Putting a file among the recent ones waits for the disk, so a launch holds that back until the level is seen.
    void holdRecentFiles(bool held);

    LevelExporter& exporter() { return m_exporter; }
    /// Empty for an untitled level.
    QString path() const { return m_origin.path; }
    QString displayName() const;
    /// Untitled, with nothing to lose.
    bool isBlank() const { return m_origin.path.isEmpty() && !m_document.isModified(); }

signals:
    /// Another level is in the document.
    void opened();
    void nameChanged();
    /// What was to be opened is a set, which is not for this document.
    void setChosen(const QString& path);
    void replayChosen(const QString& path);
    /// For the status bar.
    void notice(const QString& text);

private:
    bool settleUnsavedWork();
    std::optional<StoredLevel> readAsking(const QString& path, QString encoding, std::future<StoredLevel> reading);
    bool write(const QString& path, LevelForm form);
    void replaceLevel(StoredLevel stored);
    void setOrigin(LevelOrigin origin);
    void updateName();
    void followOutsideChange();
    void keepAsUnsaved(const QString& reason);

    Document& m_document;
    StorageUser& m_user;
    LevelOrigin m_origin;
    LevelExporter m_exporter;
    FileWatch m_watch;
    RecoveryCopy m_recovery;
    QString m_shownName;
    bool m_holdsRecentFiles = false;
    QByteArray m_lastSeen; ///< The fingerprint of the last outside change that was dealt with.
    /// The revision at which an unedited level was marked unsaved only because its file was lost.
    std::optional<quint64> m_uneditedRevision;
    std::optional<quint64> m_settledRevision; ///< The one that was saved or given up for a logout.
};

} // namespace sortie
