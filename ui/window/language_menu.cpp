#include "ui/window/language_menu.h"

#include "core/base/translation.h"
#include "ui/style/language.h"
#include "ui/style/text.h"

namespace neuronlab {

LanguageMenu::LanguageMenu(QWidget* window) : QMenu(window) {
    //: Add the English word in brackets, for those who have chosen a language that they cannot
    //: read.
    setTitle(tr("Lan&guage"));
    connect(this, &QMenu::aboutToShow, this, &LanguageMenu::fill);
}

void LanguageMenu::fill() {
    clear();
    const QString inUse = qt(language());
    const bool followsSystem = chosenLanguage().isEmpty() && languageFor() == inUse;
    for (const QString& choice : QStringList{""} + languages()) {
        const QString name = choice.isEmpty() ? tr("As the &system") : nameOfLanguage(choice);
        // A browser has the font of a language only once that is chosen.
        const bool canShow = choice.isEmpty() || fontMetrics().inFont(name.front());
        QAction* action = addAction(
            canShow ? name : QLocale::languageToString(QLocale(choice).language()), this,
            [=, this] {
                rememberLanguage(choice);
                if (const QString code = choice.isEmpty() ? languageFor() : choice; code != inUse) {
                    emit chosen(code);
                }
            });
        action->setCheckable(true);
        action->setChecked(followsSystem ? choice.isEmpty() : choice == inUse);
    }
    addSeparator();
    addAction(tr("The translations are model-translated."))->setEnabled(false);
}

QString translationNotice() {
    return language() == "en"
               ? QString()
               : LanguageMenu::tr(
                     "This translation is model-translated, and awaits a native reader.");
}

} // namespace neuronlab
