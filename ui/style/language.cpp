#include "ui/style/language.h"

#include "core/base/translation.h"

#include <QCoreApplication>

#include <algorithm>
#include <limits>

namespace neuronlab {

Language::Language(const QTranslator& catalogue) : catalogue_(catalogue) {
    QCoreApplication::installTranslator(this);
    setTranslator([&catalogue](const Message& message) {
        const auto count =
            std::min<std::int64_t>(message.count.value_or(-1), std::numeric_limits<int>::max());
        return catalogue
            .translate(context, message.source, message.comment, static_cast<int>(count))
            .toStdString();
    });
}

Language::~Language() {
    setTranslator({});
}

QString Language::translate(const char* /*caller*/, const char* source, const char* comment,
                            int count) const {
    return catalogue_.translate(context, source, comment, count);
}

} // namespace neuronlab
