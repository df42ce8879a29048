// Has the program speak a language until the test ends.
#pragma once

#include "ui/style/language.h"

namespace neuronlab {

struct Speaking {
    explicit Speaking(const QString& code, const QLocale& system = QLocale::c()) {
        useLanguage(code, system);
    }
    ~Speaking() {
        rememberLanguage({});
        useLanguage("en", QLocale::c());
    }
    Speaking(const Speaking&) = delete;
    Speaking& operator=(const Speaking&) = delete;
};

} // namespace neuronlab
