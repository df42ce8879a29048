#include "ui/style/language.h"

#include "core/base/number_text.h"
#include "core/base/translation.h"

#include <QCoreApplication>
#include <QDir>
#include <QSettings>

#include <algorithm>
#include <limits>
#include <optional>

namespace neuronlab {
namespace {

QString folderOf(const QString& code) {
    return ":/translations/" + code;
}

QVariant factOf(const QString& code, const char* key) {
    return QSettings(folderOf(code) + "/language.ini", QSettings::IniFormat).value(key);
}

bool haveSameWriting(const QLocale& one, const QLocale& other) {
    return one.language() == other.language() && one.script() == other.script();
}

struct Translation {
    QTranslator own;
    QTranslator qts; ///< For Qt's own choosers, menus and names of keys.
    std::optional<Catalogue> catalogue;
};

std::optional<Translation>& inUse() {
    static std::optional<Translation> translation;
    return translation;
}

} // namespace

Catalogue::Catalogue(const QTranslator& texts, const QString& language) : texts_(texts) {
    if (QCoreApplication::instance() != nullptr) {
        QCoreApplication::installTranslator(this);
    }
    setTranslator(
        [&texts](const Message& message) {
            const auto count =
                std::min<std::int64_t>(message.count.value_or(-1), std::numeric_limits<int>::max());
            return texts
                .translate(context, message.source, message.comment, static_cast<int>(count))
                .toStdString();
        },
        language.toStdString());
}

Catalogue::~Catalogue() {
    setTranslator({});
}

QString Catalogue::translate(const char* /*caller*/, const char* source, const char* comment,
                             int count) const {
    const QString text = texts_.translate(context, source, comment, count);
    return text.contains('.') ? QString::fromStdString(withDecimalMark(text.toStdString())) : text;
}

QStringList languages() {
    return QStringList{"en"} + QDir(folderOf({})).entryList(QDir::Dirs, QDir::Name);
}

QString nameOfLanguage(const QString& code) {
    return code == "en" ? "English" : factOf(code, "name").toString();
}

QString languageFor(const QLocale& system) {
    for (const QString& preferred : system.uiLanguages()) {
        for (const QString& code : languages()) {
            if (haveSameWriting(QLocale(preferred), QLocale(code))) {
                return code;
            }
        }
    }
    return "en";
}

QString chosenLanguage() {
    const QString code = QSettings().value("language").toString();
    return languages().contains(code) ? code : QString();
}

void rememberLanguage(const QString& code) {
    QSettings().setValue("language", code);
}

void useLanguage(const QString& code, const QLocale& system) {
    const bool isEnglish = code == "en";
    const QLocale locale = haveSameWriting(system, QLocale(code)) ? system : QLocale(code);
    QLocale::setDefault(isEnglish ? system : locale); // For dates, and the order of words.
    // The English course writes its decimals with points.
    setDecimalComma(!isEnglish && locale.decimalPoint() == ",");
    setTranslator({}); // So that the core's store is there first, and outlives this one.
    inUse().reset();
    if (isEnglish) {
        return;
    }
    Translation& translation = inUse().emplace();

    if (translation.own.load(folderOf(code) + "/neuronlab.qm")) {
        translation.catalogue.emplace(translation.own, code);
    }
    if (QCoreApplication::instance() != nullptr &&
        translation.qts.load(folderOf(code) + "/qt.qm")) {
        QCoreApplication::installTranslator(&translation.qts);
    }
}

QString usualEncoding() {
    return factOf(QString::fromStdString(language()), "encoding").toString();
}

const QStringList& fontsOfLanguages() {
    static const QStringList all = [] {
        QStringList fonts;
        for (const QString& code : languages()) {
            fonts << factOf(code, "fonts").toStringList();
        }
        return fonts;
    }();
    return all;
}

} // namespace neuronlab
