// Tells ThreadSanitizer that a queued call is made after it was posted, and destroyed after it
// was made. Qt sees to both with a lock and a count of its own, which the sanitizer cannot see.
// Nothing is suppressed.
#ifdef __SANITIZE_THREAD__

#include <QEvent>
#include <QObject>

#include <sanitizer/tsan_interface.h>

// The linker's --wrap puts the second of these in place of QMetaObject::invokeMethodImpl().
#define INVOKE                                                                                     \
    "_ZN11QMetaObject16invokeMethodImplEP7QObjectPN9QtPrivate15QSlotObjectBaseEN2Qt14ConnectionTy" \
    "peEPv"
bool realInvoke(QObject*, void*, Qt::ConnectionType, void*) asm("__real_" INVOKE);
bool toldInvoke(QObject*, void*, Qt::ConnectionType, void*) asm("__wrap_" INVOKE);

namespace {

/// Stands in for a call. The thread that posted it may be the last to let go of it.
class ToldCall : public QtPrivate::QSlotObjectBase {
public:
    explicit ToldCall(void* call)
        : QSlotObjectBase(perform), call_(static_cast<QSlotObjectBase*>(call)) {}

private:
    static void perform(int what, QSlotObjectBase* base, QObject* receiver, void** values, bool*) {
        auto* self = static_cast<ToldCall*>(base);
        if (what == Call) {
            self->call_->call(receiver, values);
            __tsan_release(self);
        } else if (what == Destroy) {
            __tsan_acquire(self);
            self->call_->destroyIfLastRef();
            delete self;
        }
    }

    QSlotObjectBase* call_;
};

/// `delivery` holds the receiver and the event.
bool beforeDelivery(void** delivery) {
    if (static_cast<QEvent*>(delivery[1])->type() == QEvent::MetaCall) {
        __tsan_acquire(delivery[0]);
    }
    return false;
}

const bool registered = QInternal::registerCallback(QInternal::EventNotifyCallback, beforeDelivery);

} // namespace

bool toldInvoke(QObject* receiver, void* call, Qt::ConnectionType type, void* result) {
    auto* told = new ToldCall(call);
    __tsan_release(receiver);
    return realInvoke(receiver, told, type, result);
}

#endif
