#include "editor/storage/level_storage.h"

#include "editor/model/area_edits.h"
#include "editor/model/starter_level.h"
#include "editor/storage/recent_files.h"
#include "editor/storage/set_pages.h"
#include "game/files/file_path.h"
#include "game/files/replay_file.h"
#include "game/files/set_file.h"

#include <QDir>

#include <algorithm>
#include <utility>

namespace sortie {
namespace {

using Answer = StorageUser::Answer;

ExportFormat formatOf(LevelForm form) {
    using enum ExportFormat;
    return form == LevelForm::Script ? Script : form == LevelForm::Plain ? Plain : Tiled;
}

/// As one undo step, which keeps the view and the user's own version, unless that step would take too long.
void reloadInto(Document& document, Level level) {
    constexpr int maxUndoableCells = 400'000;
    const Level& old = document.level();
    if (std::max(old.columns(), level.columns()) * std::max(old.rows(), level.rows()) > maxUndoableCells) {
        if (level != old)
            document.reset(std::move(level));
        return;
    }
    document.edit(LevelStorage::tr("Reload"), [&](LevelEdit& edit) { turnInto(edit, level); });
}

} // namespace

LevelStorage::LevelStorage(Document& document, StorageUser& user)
    : m_document(document), m_user(user), m_exporter(document, m_origin, user), m_recovery(document, m_origin) {
    connect(&m_document, &Document::changed, this, &LevelStorage::updateName);
    connect(&m_watch, &FileWatch::touched, this, &LevelStorage::followOutsideChange);
    connect(&m_exporter, &LevelExporter::notice, this, &LevelStorage::notice);
    connect(&m_recovery, &RecoveryCopy::failed, this,
            [this](const QString& message) { emit notice(tr("No recovery copy could be written. %1").arg(message)); });
    m_shownName = displayName();
}

QString LevelStorage::displayName() const {
    return displayNameOf(m_document.level(), m_origin);
}

bool LevelStorage::open(const QString& path, const QString& encoding, std::future<StoredLevel> reading) {
    if (isSetPath(path)) {
        emit setChosen(path);
        return false;
    }
    if (!settleUnsavedWork())
        return false;
    std::optional<StoredLevel> stored = readAsking(path, encoding, std::move(reading));
    if (stored)
        replaceLevel(std::move(*stored));
    else if (!fileExists(path))
        removeRecentLevelFile(path);
    return stored.has_value();
}

bool LevelStorage::chooseAndOpen() {
    const QString path = m_user.choosePathToOpen(workingFolder(m_origin.path));
    if (!isReplayFile(path))
        return !path.isEmpty() && open(path);
    emit replayChosen(path);
    return false;
}

bool LevelStorage::startFrom(Level level) {
    if (!settleUnsavedWork())
        return false;
    replaceLevel({std::move(level), {}});
    return true;
}

bool LevelStorage::startForTutorial() {
    if (!startFrom(starterLevel()))
        return false;
    m_document.setForTutorial(true);
    return true;
}

bool LevelStorage::save() {
    if (m_origin.path.isEmpty())
        return saveAs();
    QByteArray now;
    if (!m_user.waitFor(tr("Saving…"), [&](const Progress&) { now = fingerprintOfFile(m_origin.path); }))
        return false;
    if (!now.isEmpty() && now != m_origin.fingerprint && !m_user.allowsOverwritingChanged(m_origin.path))
        return false;
    return write(m_origin.path, m_origin.form);
}

bool LevelStorage::saveAs() {
    using enum ExportFormat;
    const ExportFormat suggested = formatOf(m_origin.form);
    const QString name = fileStemOf(m_document.level(), m_origin) + '.' + extensionOf(suggested);
    const QString path = m_user.choosePathToWrite(
        tr("Save Level As"), QDir(workingFolder(m_origin.path)).filePath(name), {Script, Plain, Tiled});
    if (path.isEmpty())
        return false;
    const ExportFormat format = requireFormat(path);
    return write(path, format == Script ? LevelForm::Script : format == Plain ? LevelForm::Plain : LevelForm::Tiled);
}

bool LevelStorage::confirmDiscard() {
    // After a logout has asked, the window is closed as well.
    if (m_settledRevision != m_document.revision() && !settleUnsavedWork())
        return false;
    m_recovery.discard();
    return true;
}

bool LevelStorage::prepareForLogout(bool mayAsk) {
    m_recovery.flush();
    if (!mayAsk)
        return true;
    if (!settleUnsavedWork())
        return false;
    // The copy stays until the window closes, since another program may yet call the logout off.
    m_settledRevision = m_document.revision();
    return true;
}

void LevelStorage::offerRecovery(const std::function<LevelStorage&()>& elsewhere) {
    for (const std::shared_ptr<RecoverySlot>& slot : RecoverySlot::abandoned()) {
        StoredLevel stored;
        try {
            if (!m_user.waitFor(tr("Opening…"), [&](const Progress&) { stored = slot->read(); }))
                return;
        } catch (const FileError& error) {
            m_user.setAsideRecoveryCopy(slot->path(), error);
            continue;
        }
        if (!m_user.wantsRestored(displayNameOf(stored.level, stored.origin), slot->path()))
            continue;
        const bool hasRoom = isBlank() || (!m_document.isModified() && m_origin.path == stored.origin.path);
        LevelStorage& target = hasRoom || !elsewhere ? *this : elsewhere();
        if (target.settleUnsavedWork()) {
            target.replaceLevel(std::move(stored));
            target.m_document.markUnsaved();
            target.m_recovery.adopt(slot);
        }
    }
}

bool LevelStorage::settleUnsavedWork() {
    if (m_user.isWaiting())
        return false;
    return !m_document.isModified() || m_user.savesOrDiscards(displayName(), [this] { return save(); });
}

std::optional<StoredLevel> LevelStorage::readAsking(const QString& path, QString encoding,
                                                    std::future<StoredLevel> reading) {
    for (;;) {
        try {
            StoredLevel stored;
            if (!m_user.waitFor(tr("Opening…"), [&](const Progress&) {
                    stored = reading.valid() ? reading.get() : readStoredLevel(path, encoding);
                }))
                return std::nullopt;
            return stored;
        } catch (const EncodingError& error) {
            encoding = m_user.chooseEncoding(error.message());
            if (encoding.isEmpty())
                return std::nullopt;
        } catch (const PageOfSet& page) {
            if (const QString set = unpackAsking(m_user, page.content, path); !set.isEmpty())
                emit setChosen(set);
            return std::nullopt;
        } catch (const FileError& error) {
            m_user.showError(tr("The level cannot be opened."), error.message());
            return std::nullopt;
        }
    }
}

bool LevelStorage::write(const QString& path, LevelForm form) {
    const std::shared_ptr<const Level> level = m_document.snapshot();
    const quint64 revision = m_document.revision();
    const bool ownFile = path == m_origin.path || isSameFile(path, m_origin.path);
    const auto outcome =
        m_user.write(tr("Saving…"), tr("The level was not saved. Any file of that name is as it was."), path,
                     formatOf(form), *level, {m_origin.kept, 1, {}, ownFile ? m_origin.encoding : QString()});
    if (!outcome.content)
        return outcome.wantsAnotherName && saveAs();

    const Replacement& written = *outcome.content;
    const bool recoded = !m_origin.encoding.isEmpty() && !written.keptScript;
    // Under a new name it is another level, which must not go to the old one's export unasked.
    if (!ownFile && !m_origin.path.isEmpty())
        m_exporter.forget();
    setOrigin({path, written.encoding, written.keptScript ? LevelForm::Script : form,
               written.keptScript.value_or(m_origin.kept), outcome.fingerprint});
    if (m_document.revision() == revision)
        m_document.markSaved();
    emit notice((recoded ? tr("Saved “%1”, now in UTF-8.") : tr("Saved “%1”.")).arg(displayName()));
    return true;
}

void LevelStorage::replaceLevel(StoredLevel stored) {
    m_document.reset(std::move(stored.level));
    m_recovery.discard();
    m_exporter.forget();
    setOrigin(std::move(stored.origin));
    emit opened();
}

void LevelStorage::setOrigin(LevelOrigin origin) {
    m_origin = std::move(origin);
    m_document.setNotes({m_origin.notes, {}});
    m_lastSeen = m_origin.fingerprint;
    m_uneditedRevision.reset();
    m_watch.watch(m_origin.path);
    holdRecentFiles(m_holdsRecentFiles);
    updateName();
}

void LevelStorage::holdRecentFiles(bool held) {
    m_holdsRecentFiles = held;
    if (!held && !m_origin.path.isEmpty())
        addRecentLevelFile(m_origin.path);
}

void LevelStorage::updateName() {
    if (std::exchange(m_shownName, displayName()) != displayName())
        emit nameChanged();
}

void LevelStorage::followOutsideChange() {
    // An answer to an open question must still be about the level that it was asked of.
    if (m_user.isOccupied()) {
        m_watch.remind();
        return;
    }
    QByteArray now;
    StoredLevel stored;
    try {
        const bool finished = m_user.waitFor(tr("Opening…"), [&](const Progress&) {
            now = fingerprintOfFile(m_origin.path);
            if (now != m_lastSeen && !now.isEmpty())
                stored = readStoredLevel(m_origin.path, m_origin.encoding);
        });
        if (!finished || std::exchange(m_lastSeen, now) == now)
            return;
    } catch (const FileError& error) {
        m_lastSeen = now;
        keepAsUnsaved(tr("The file was changed and cannot be reloaded. %1").arg(error.message()));
        return;
    }
    if (now.isEmpty()) {
        keepAsUnsaved(tr("“%1” is no longer on the disk. Save to write it again.").arg(displayName()));
        return;
    }

    const bool edited = m_document.isModified() && m_uneditedRevision != m_document.revision();
    if (edited && now == m_origin.fingerprint)
        return;
    if (edited &&
        m_user.ask(tr("Another program has changed “%1”.").arg(displayName()),
                   tr("Reloading it replaces your unsaved changes."),
                   {{Answer::Cancel, tr("&Keep My Changes")}, {Answer::No, tr("&Reload")}}) == Answer::Cancel) {
        // No step of the history is what the file holds any more.
        m_document.markUnsaved();
        return;
    }
    reloadInto(m_document, std::move(stored.level));
    m_document.markSaved();
    setOrigin(std::move(stored.origin));
    emit notice(tr("Reloaded “%1”, which another program changed.").arg(displayName()));
}

void LevelStorage::keepAsUnsaved(const QString& reason) {
    if (!m_document.isModified())
        m_uneditedRevision = m_document.revision();
    m_document.markUnsaved();
    emit notice(reason);
}

} // namespace sortie
