#pragma once

#include "editor/model/document.h"
#include "editor/storage/level_origin.h"

#include <QLockFile>
#include <QPointer>
#include <QTimer>

#include <future>

namespace sortie {

/// A recovery file and the lock that says a window is using it. The lock of a dead process does not count.
class RecoverySlot {
public:
    explicit RecoverySlot(const QString& path);

    /// Those that no running window holds, newest first. They are locked until dropped.
    static std::vector<std::shared_ptr<RecoverySlot>> abandoned(const QString& suffix = ".txt");
    static std::shared_ptr<RecoverySlot> fresh(const QString& suffix = ".txt");

    const QString& path() const { return m_path; }
    /// These throw FileError.
    StoredLevel read() const;
    void write(const Level& level, const LevelOrigin& origin);
    void write(const QByteArray& bytes);

private:
    bool lock();

    QString m_path;
    QLockFile m_lock;
};

/// Keeps a copy of a document's unsaved work, about a second behind it, and no copy when there is none.
class RecoveryCopy : public QObject {
    Q_OBJECT

public:
    static constexpr int delayMs = 1000;

    RecoveryCopy(Document& document, const LevelOrigin& origin);
    /// Work that was neither saved nor discarded stays behind, to be offered at the next start.
    ~RecoveryCopy() override;

    /// Returns once the copy has every edit.
    void flush();
    void discard();
    /// Goes on in the slot whose work was just restored, so that the work is never without a copy.
    void adopt(std::shared_ptr<RecoverySlot> slot);

signals:
    void failed(const QString& message);

private:
    void schedule();
    void write();
    /// Runs the job on another thread, after those before it.
    void enqueue(std::function<void()> job);

    QPointer<Document> m_document;
    const LevelOrigin& m_origin;
    std::shared_ptr<RecoverySlot> m_slot;
    QTimer m_timer;
    std::future<void> m_lastJob;
};

} // namespace sortie
