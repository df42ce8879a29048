// A column of labelled settings. Each shows what is in force, and turns a change into an edit.
#pragma once

#include "ui/session/session.h"
#include "ui/style/words.h"
#include "ui/widgets/choice_box.h"
#include "ui/widgets/number_field.h"

#include <QCoreApplication>

class QBoxLayout;

namespace neuronlab {

class Form : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(Form)

public:
    template <class Value>
    using Reader = std::function<Value(const Frame&)>;

    struct Setting {
        QString label;
        QString idea;         ///< For its tooltip.
        Reader<bool> matters; ///< Where it has no effect it is hidden. Empty means always.
        Control control = Control::Others;
        std::string_view
            key; ///< Its option. Where every lane of a race sets that, it says so instead.
    };

    /// With `only`, it leaves out all other settings, and its headings and folds.
    explicit Form(Session& session, std::optional<Controls> only = std::nullopt);

    void addHeading(const QString& text);

    /// A folded section, to add settings to.
    Form& addFold(const QString& title, const QString& idea, const Reader<bool>& matters = {});

    /// Room for two short settings side by side.
    Form& addPair(const Reader<bool>& matters = {});

    /// Any control. One without a label stands alone.
    void add(const Setting& setting, QWidget* control, const Reader<void>& show = {});

    template <class Choice>
    void addChoice(const Setting& setting, const Reader<Choice>& read) {
        addList(
            setting, wordsFor(Choice{}),
            [read](const Frame& f) { return static_cast<int>(read(f)); },
            [](int index) -> Edit { return static_cast<Choice>(index); });
    }

    void addList(const Setting& setting, const QStringList& items, const Reader<int>& read,
                 const std::function<Edit(int)>& editFor);

    void addNumber(const Setting& setting, const NumberField::Rules& rules,
                   const Reader<double>& read, const std::function<Edit(double)>& editFor);

    void present(const Frame& frame);

protected:
    Session& session() const { return session_; }

private:
    Session& session_;
    std::optional<Controls> only_;
    QBoxLayout* column_;
    std::vector<Reader<void>> presenters_;
};

} // namespace neuronlab
