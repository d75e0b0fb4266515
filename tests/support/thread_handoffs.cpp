#include "tests/support/thread_handoffs.h"

#ifndef SORTIE_THREAD_SANITIZER

void sortie::test::showHandoffsToThreadSanitizer() {}

#else

#include <QThreadPool>

#include <dlfcn.h>
#include <sanitizer/tsan_interface.h>
#include <utility>

namespace {

template <typename Function>
Function* inQt(const char* symbol) {
    return reinterpret_cast<Function*>(dlsym(RTLD_NEXT, symbol));
}

class HandedJob : public QRunnable {
public:
    HandedJob(QThreadPool* pool, std::function<void()> job) : m_pool(pool), m_job(std::move(job)) {
        __tsan_release(this);
    }
    [[clang::no_sanitize("thread")]] void run() override {
        __tsan_acquire(this);
        __tsan_acquire(m_pool);
        std::exchange(m_job, {})();
        __tsan_release(m_pool);
    }

private:
    QThreadPool* m_pool;
    std::function<void()> m_job;
};

} // namespace

// These stand in front of Qt's own functions of the same names.
void QThreadPool::start(std::function<void()> functionToRun, int priority) {
    start(new HandedJob(this, std::move(functionToRun)), priority);
}

bool QThreadPool::waitForDone(int msecs) {
    const bool done = inQt<bool(QThreadPool*, int)>("_ZN11QThreadPool11waitForDoneEi")(this, msecs);
    __tsan_acquire(this);
    return done;
}

bool QMetaObject::invokeMethodImpl(QObject* object, QtPrivate::QSlotObjectBase* slot, Qt::ConnectionType type,
                                   void* ret) {
    __tsan_release(object);
    return inQt<bool(QObject*, QtPrivate::QSlotObjectBase*, Qt::ConnectionType, void*)>(
        "_ZN11QMetaObject16invokeMethodImplEP7QObjectPN9QtPrivate15QSlotObjectBaseEN2Qt14ConnectionTypeEPv")(
        object, slot, type, ret);
}

extern "C" const char* __tsan_default_options() {
    return "ignore_noninstrumented_modules=1";
}

void sortie::test::showHandoffsToThreadSanitizer() {
    QInternal::registerCallback(QInternal::EventNotifyCallback, [](void** receiverAndEvent) {
        __tsan_acquire(receiverAndEvent[0]);
        return false;
    });
}

#endif
