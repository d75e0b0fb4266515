#include "editor/sets/set_storage.h"

#include "editor/storage/recent_files.h"
#include "game/files/file_path.h"

#include <QDir>

#include <utility>

namespace sortie {
namespace {

using Answer = StorageUser::Answer;

constexpr auto setSuffix = ".sortie";
/// A recovery copy is an ordinary set, with this key for where it belongs.
constexpr QStringView originKey = u"unsavedWorkOn";

QString nameOfSet(const LevelSet& set, const QString& path) {
    return displayNameOf(path, set.name, SetStorage::tr("Untitled Set"));
}

} // namespace

SetStorage::SetStorage(SetDocument& document, StorageUser& user, ChoosePath choosePathToWrite)
    : m_document(document), m_user(user), m_choosePathToWrite(std::move(choosePathToWrite)) {
    connect(&document.undoStack(), &QUndoStack::indexChanged, this, &SetStorage::updateRecoveryCopy);
}

QString SetStorage::displayName() const {
    return nameOfSet(m_document.set(), m_path);
}

bool SetStorage::startNew() {
    if (!settleUnsavedWork())
        return false;
    m_document.reset({});
    setOrigin({}, {});
    return true;
}

bool SetStorage::open(const QString& path) {
    if (!settleUnsavedWork())
        return false;
    try {
        const QByteArray fingerprint = fingerprintOfFile(path);
        m_document.reset(readSetFile(absolutePath(path)));
        setOrigin(isResource(path) ? QString() : absolutePath(path), fingerprint);
        return true;
    } catch (const FileError& error) {
        if (!fileExists(path))
            removeRecentLevelFile(path);
        m_user.showError(tr("The set cannot be opened."), error.message());
        return false;
    }
}

bool SetStorage::save() {
    if (m_path.isEmpty())
        return saveAs();
    const QByteArray now = fingerprintOfFile(m_path);
    return (now.isEmpty() || now == m_fingerprint || m_user.allowsOverwritingChanged(m_path)) && write(m_path);
}

bool SetStorage::saveAs() {
    const LevelSet& set = m_document.set();
    const QDir folder(workingFolder(set.levels.value(0)));
    const QString path =
        m_choosePathToWrite(m_path.isEmpty() ? folder.filePath(fileStemOf(set.name, "set") + setSuffix) : m_path);
    if (path.isEmpty() || isSetPath(path))
        return !path.isEmpty() && write(path);
    m_user.showError(tr("“%1” cannot be the name.").arg(QFileInfo(path).fileName()),
                     tr("The name of a set ends in .sortie."));
    return saveAs();
}

bool SetStorage::confirmDiscard() {
    if (!settleUnsavedWork())
        return false;
    if (m_document.isModified()) {
        m_document.reset({});
        setOrigin({}, {});
    }
    return true;
}

bool SetStorage::settleUnsavedWork() {
    return !m_document.isModified() || m_user.savesOrDiscards(displayName(), [this] { return save(); });
}

bool SetStorage::write(const QString& path) {
    for (bool force = false;; force = true) {
        try {
            const QByteArray bytes = writeSetFile(path, m_document.set(), force);
            m_document.undoStack().setClean();
            setOrigin(absolutePath(path), fingerprintOf(bytes));
            emit notice(tr("Saved “%1”.").arg(displayName()));
            return true;
        } catch (const WouldLose& refusal) {
            if (const Answer keep = m_user.askToKeep(path, refusal); keep != Answer::No)
                return keep == Answer::Yes && saveAs();
        } catch (const FileError& error) {
            m_user.showError(tr("The set was not saved. Any file of that name is as it was."), error.message());
            return false;
        }
    }
}

void SetStorage::setOrigin(const QString& path, QByteArray fingerprint) {
    m_path = path;
    m_fingerprint = std::move(fingerprint);
    if (!path.isEmpty())
        addRecentLevelFile(path);
    updateRecoveryCopy();
    emit nameChanged();
}

void SetStorage::updateRecoveryCopy() {
    if (!m_document.isModified()) {
        if (const std::shared_ptr<RecoverySlot> slot = std::exchange(m_slot, {}))
            QFile::remove(slot->path());
        return;
    }
    if (!m_slot)
        m_slot = RecoverySlot::fresh(setSuffix);
    LevelSet copy = m_document.set();
    copy.others[originKey] = QJsonObject{{"path", m_path}, {"fingerprint", QString::fromLatin1(m_fingerprint)}};
    try {
        m_slot->write(setToBytes(copy, m_slot->path()));
    } catch (const FileError& error) {
        emit notice(tr("No recovery copy could be written. %1").arg(error.message()));
    }
}

bool SetStorage::hasAbandonedWork() {
    return !RecoverySlot::abandoned(setSuffix).empty();
}

void SetStorage::offerRecovery(StorageUser& user, const std::function<SetStorage&()>& withRoom) {
    for (const std::shared_ptr<RecoverySlot>& slot : RecoverySlot::abandoned(setSuffix)) {
        LevelSet set;
        try {
            set = readSetFile(slot->path());
        } catch (const FileError& error) {
            user.setAsideRecoveryCopy(slot->path(), error);
            continue;
        }
        const QJsonValue origin = set.others.take(originKey);
        if (!user.wantsRestored(nameOfSet(set, origin[u"path"].toString()), slot->path()))
            continue;
        SetStorage& target = withRoom();
        target.m_document.reset(std::move(set));
        target.m_document.undoStack().resetClean();
        target.m_slot = slot;
        target.setOrigin(origin[u"path"].toString(), origin[u"fingerprint"].toString().toLatin1());
    }
}

} // namespace sortie
