// Puts a catalogue of translations behind all text, the window's and the core's alike.
#pragma once

#include <QTranslator>

namespace neuronlab {

/// While it lives, text is in its language. Make it before any widget or worker, and after the
/// application.
class Language : private QTranslator {
public:
    /// Every text stands in this one context: see resources/translations/extract.cmake.
    static constexpr const char* context = "neuronlab";

    /// `catalogue` must outlive it.
    explicit Language(const QTranslator& catalogue);
    ~Language() override;

private:
    QString translate(const char* caller, const char* source, const char* comment,
                      int count) const override;
    bool isEmpty() const override { return catalogue_.isEmpty(); }

    const QTranslator& catalogue_;
};

} // namespace neuronlab
