// Tells ThreadSanitizer that a queued call is made after it was posted. Qt sees to that with a
// lock of its own, which the sanitizer cannot see. Nothing is suppressed.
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

bool toldInvoke(QObject* receiver, void* call, Qt::ConnectionType type, void* result) {
    __tsan_release(receiver);
    return realInvoke(receiver, call, type, result);
}

namespace {

/// `delivery` holds the receiver and the event.
bool beforeDelivery(void** delivery) {
    if (static_cast<QEvent*>(delivery[1])->type() == QEvent::MetaCall) {
        __tsan_acquire(delivery[0]);
    }
    return false;
}

const bool registered = QInternal::registerCallback(QInternal::EventNotifyCallback, beforeDelivery);

} // namespace

#endif
