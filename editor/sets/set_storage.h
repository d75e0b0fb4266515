#pragma once

#include "editor/sets/set_document.h"
#include "editor/storage/recovery_copy.h"
#include "editor/storage/storage_user.h"

namespace sortie {

/// Ties a set to its file, and keeps a recovery copy of unsaved changes. Nothing here loses work unasked.
class SetStorage : public QObject {
    Q_OBJECT

public:
    /// Given a suggestion. Empty if cancelled.
    using ChoosePath = std::function<QString(const QString&)>;

    SetStorage(SetDocument& document, StorageUser& user, ChoosePath choosePathToWrite);

    // These are false if the user cancelled or was shown an error. The open set is then as it was.
    bool startNew();
    bool open(const QString& path);
    bool save();
    bool saveAs();
    /// True once any unsaved work is saved or given up.
    bool confirmDiscard();

    static bool hasAbandonedWork();
    /// Offers unsaved sets of windows that ended, each of which goes to a storage that has no unsaved work.
    static void offerRecovery(StorageUser& user, const std::function<SetStorage&()>& withRoom);

    /// Empty for an untitled set.
    const QString& path() const { return m_path; }
    QString displayName() const;

signals:
    void nameChanged();
    void notice(const QString& text);

private:
    bool settleUnsavedWork();
    bool write(const QString& path);
    void setOrigin(const QString& path, QByteArray fingerprint);
    void updateRecoveryCopy();

    SetDocument& m_document;
    StorageUser& m_user;
    ChoosePath m_choosePathToWrite;
    QString m_path;
    QByteArray m_fingerprint;
    std::shared_ptr<RecoverySlot> m_slot;
};

} // namespace sortie
