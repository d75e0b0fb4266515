#include "editor/storage/recovery_copy.h"

#include "game/files/file_reading.h"
#include "game/files/safe_save.h"

#include <QDir>
#include <QJsonDocument>
#include <QStandardPaths>
#include <QUuid>

#include <algorithm>
#include <utility>

namespace sortie {
namespace {

QDir recoveryFolder() {
    return {QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/recovery"};
}

} // namespace

RecoverySlot::RecoverySlot(const QString& path) : m_path(path), m_lock(path + ".lock") {
    m_lock.setStaleLockTime(0);
}

std::vector<std::shared_ptr<RecoverySlot>> RecoverySlot::abandoned(const QString& suffix) {
    std::vector<std::shared_ptr<RecoverySlot>> found;
    for (const QFileInfo& file : recoveryFolder().entryInfoList({'*' + suffix}, QDir::Files, QDir::Time)) {
        auto slot = std::make_shared<RecoverySlot>(file.filePath());
        if (slot->lock() && QFile::exists(slot->path()))
            found.push_back(std::move(slot));
    }
    return found;
}

std::shared_ptr<RecoverySlot> RecoverySlot::fresh(const QString& suffix) {
    return std::make_shared<RecoverySlot>(
        recoveryFolder().filePath(QUuid::createUuid().toString(QUuid::Id128) + suffix));
}

bool RecoverySlot::lock() {
    // An empty lock, or one with another machine's name, never counts as stale. But only one that no program holds open
    // can be removed. And if no lock can be made at all, as on a full disk, the work is offered all the same.
    return m_lock.isLocked() || m_lock.tryLock(0) || (m_lock.removeStaleLockFile() && m_lock.tryLock(0)) ||
           m_lock.error() != QLockFile::LockFailedError;
}

// The origin is one comment line above plain rows, so a recovery file also opens as an ordinary level.
StoredLevel RecoverySlot::read() const {
    return namingFile(m_path, [&]() -> StoredLevel {
        const QByteArray bytes = readFile(m_path);
        const qsizetype rows = bytes.indexOf('\n') + 1;
        const QJsonObject json = parseJsonObject(bytes.left(rows).mid(1));
        LevelFile file = levelFileFromBytes(bytes.sliced(rows), m_path);
        const auto form =
            static_cast<LevelForm>(std::clamp(json[u"form"].toInt(), 0, static_cast<int>(LevelForm::Tiled)));
        return {std::move(file.level),
                {json[u"path"].toString(), json[u"encoding"].toString(), form, file.kept,
                 json[u"fingerprint"].toString().toLatin1()}};
    });
}

void RecoverySlot::write(const Level& level, const LevelOrigin& origin) {
    const QJsonObject json{{"path", origin.path},
                           {"encoding", origin.encoding},
                           {"form", static_cast<int>(origin.form)},
                           {"fingerprint", QString::fromLatin1(origin.fingerprint)}};
    write(
        '#' + QJsonDocument(json).toJson(QJsonDocument::Compact) + '\n' +
        levelFileToBytes(level, origin.kept, origin.kept.codeBefore.isEmpty() ? LevelForm::Plain : LevelForm::Script));
}

void RecoverySlot::write(const QByteArray& bytes) {
    // Should either of these fail, saving tells why.
    QDir().mkpath(QFileInfo(m_path).path());
    lock();
    saveFile(m_path, bytes);
}

RecoveryCopy::RecoveryCopy(Document& document, const LevelOrigin& origin) : m_document(&document), m_origin(origin) {
    m_timer.setSingleShot(true);
    m_timer.setInterval(delayMs);
    connect(&m_timer, &QTimer::timeout, this, [this] {
        // On a slow disk, copies must not pile up.
        if (!m_lastJob.valid() || m_lastJob.wait_for(std::chrono::seconds(0)) == std::future_status::ready)
            write();
        else
            m_timer.start();
    });
    connect(&document, &Document::changed, this, &RecoveryCopy::schedule);
    connect(&document, &Document::modifiedChanged, this, [this](bool modified) { modified ? schedule() : discard(); });
}

RecoveryCopy::~RecoveryCopy() {
    flush();
}

void RecoveryCopy::flush() {
    if (m_timer.isActive())
        write();
    if (m_lastJob.valid())
        m_lastJob.wait();
}

void RecoveryCopy::discard() {
    m_timer.stop();
    if (m_slot)
        enqueue([slot = std::move(m_slot)] { QFile::remove(slot->path()); });
}

void RecoveryCopy::adopt(std::shared_ptr<RecoverySlot> slot) {
    discard();
    m_slot = std::move(slot);
}

void RecoveryCopy::enqueue(std::function<void()> job) {
    m_lastJob = std::async(std::launch::async, [previous = std::move(m_lastJob), job = std::move(job)]() mutable {
        if (previous.valid())
            previous.get();
        // The future keeps this lambda, which must not keep the job's level and lock.
        std::exchange(job, {})();
    });
}

void RecoveryCopy::schedule() {
    // Never restarted, or someone who does not pause would never get a copy.
    if (!m_timer.isActive())
        m_timer.start();
}

void RecoveryCopy::write() {
    if (!m_document || !m_document->isModified())
        return;
    if (!m_slot)
        m_slot = RecoverySlot::fresh();
    enqueue([this, slot = m_slot, level = m_document->snapshot(), origin = m_origin] {
        try {
            slot->write(*level, origin);
        } catch (const FileError& error) {
            QMetaObject::invokeMethod(this, [this, message = error.message()] { emit failed(message); });
        }
    });
}

} // namespace sortie
