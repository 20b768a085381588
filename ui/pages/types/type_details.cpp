#include "ui/pages/types/type_details.h"

#include "core/base/error.h"
#include "core/base/palette.h"
#include "core/base/wording.h"
#include "core/map/findings.h"
#include "ui/figures/map_charts.h"
#include "ui/pages/types/type_models.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/figure_view.h"

#include <QColorDialog>
#include <QHBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>
#include <QToolButton>

namespace playatlas {
namespace {

constexpr std::size_t mostChartRows = 6;

QWidget* sideBySide(std::initializer_list<QWidget*> widgets) {
    auto* holder = new QWidget;
    auto* row = new QHBoxLayout(holder);
    row->setContentsMargins({});
    for (QWidget* widget : widgets) {
        row->addWidget(widget);
    }
    return holder;
}

} // namespace

TypeDetails::TypeDetails(Editor edit)
    : edit_(std::move(edit)), colour_(makeToolButton("map-brush", Tr::tr("Colour"))),
      name_(new QLineEdit), problem_(new Banner), size_(makeLabel({}, TextStyle::Muted)),
      merge_(makeButton(Tr::tr("Merge into"))), profile_(new FigureView), ratings_(new FigureView),
      answers_(makeLabel()), typical_(makeLabel({}, TextStyle::Muted)),
      showTypical_(makeButton(Tr::tr("Select the typical episodes"), ButtonStyle::Link)) {
    name_->setObjectName("typeName");
    name_->setAccessibleName(Tr::tr("Name of the type"));
    name_->setMaxLength(200);
    colour_->setPopupMode(QToolButton::InstantPopup);
    colour_->setMenu(new QMenu(colour_));
    merge_->setMenu(new QMenu(merge_));
    merge_->setToolTip(plainToolTip(Tr::tr("Gives this type's part of the map to another type.")));
    profile_->setAccessibleName(Tr::tr("What sets the type apart"));
    ratings_->setAccessibleName(Tr::tr("The type's ratings"));
    typical_->setToolTip(plainToolTip(Tr::tr(
        "The episodes closest to the type's means: the ones to watch, if you recorded them.")));
    QPushButton* remove = makeButton(Tr::tr("Delete"));
    for (QWidget* widget : std::initializer_list<QWidget*>{
             makeLabel(Tr::tr("This type"), TextStyle::Heading), sideBySide({colour_, name_}),
             problem_, size_, sideBySide({merge_, remove}), profile_, ratings_, answers_, typical_,
             showTypical_}) {
        add(widget);
    }
    hide();

    connect(name_, &QLineEdit::editingFinished, this, &TypeDetails::rename);
    connect(colour_->menu(), &QMenu::aboutToShow, this,
            [this] { fillColourMenu(*colour_->menu()); });
    connect(merge_->menu(), &QMenu::aboutToShow, this, [this] { fillMergeMenu(*merge_->menu()); });
    connect(remove, &QPushButton::clicked, this, [this] {
        editShown(Tr::tr("Delete %1").arg(quoted(shown().name)),
                  [](map::PlayerTypes& types, map::TypeIndex type) { types.remove(type); });
    });
    connect(showTypical_, &QPushButton::clicked, this, [this] {
        Q_EMIT rowsPicked(profiled_->profiles.types[type_].typicalRows,
                          Tr::tr("Typical of %1").arg(quoted(shown().name)));
    });
}

void TypeDetails::show(ProfiledPointer profiled, map::TypeIndex type) {
    if (!profiled || type == map::noType || type >= std::ssize(profiled->types().types)) {
        hide();
        return;
    }
    const bool typing = name_->hasFocus() && name_->isModified() && type == type_;
    profiled_ = std::move(profiled);
    type_ = type;
    const map::TypeProfiles& profiles = profiled_->profiles;
    const map::TypeProfile& profile = profiles.types[type];
    if (!typing) {
        name_->setText(shown().name);
        name_->setCursorPosition(0);
        name_->setToolTip(plainToolTip(shown().name));
    }
    problem_->hide();
    colour_->setIcon(typeSwatch(shown()));
    size_->setText(map::sizeInWords(profile, profiles));
    merge_->setEnabled(profiles.types.size() > 1);
    profile_->setFigure(profile.episodes > 0 ? typeProfileChart(profiles, type, mostChartRows)
                                             : nullptr);
    ratings_->setFigure(typeRatingChart(profiles, type, shown().colour, mostChartRows));
    ratings_->setVisible(ratings_->figure() != nullptr);

    QStringList answers;
    for (std::size_t rating = 0; rating < profile.ratings.size(); ++rating) {
        if (const QString& commonest = profile.ratings[rating].commonest; !commonest.isEmpty()) {
            answers << Tr::tr("%1: most often %2")
                           .arg(profiles.experiences[rating].title, quoted(commonest));
        }
    }
    answers_->setText(answers.mid(0, mostChartRows).join('\n'));
    answers_->setVisible(!answers.empty());
    typical_->setText(map::typicalSentence(profile, profiled_->study.table()));
    showTypical_->setVisible(profile.episodes > 0);
    QWidget::show();
}

void TypeDetails::editShown(const QString& description,
                            const std::function<void(map::PlayerTypes&, map::TypeIndex)>& change) {
    try {
        edit_(description, [&](map::PlayerTypes& types) {
            if (types.types.size() == profiled_->types().types.size()) {
                change(types, type_);
            }
        });
    } catch (const Error& error) {
        problem_->tell(Banner::Tone::Problem, error.message());
    }
}

void TypeDetails::rename() {
    if (name_->isModified()) {
        name_->setModified(false);
        editShown(Tr::tr("Rename %1").arg(quoted(shown().name)),
                  [this](map::PlayerTypes& types, map::TypeIndex type) {
                      types.rename(type, name_->text());
                  });
    }
}

void TypeDetails::fillColourMenu(QMenu& menu) {
    const auto recolour = [this](QRgb colour) {
        editShown(Tr::tr("Recolour %1").arg(quoted(shown().name)),
                  [=](map::PlayerTypes& types, map::TypeIndex type) {
                      types.types[type].colour = colour & 0xffffff;
                  });
    };
    const QStringList names{Tr::tr("Blue"),      Tr::tr("Orange"), Tr::tr("Green"), Tr::tr("Pink"),
                            Tr::tr("Vermilion"), Tr::tr("Sky"),    Tr::tr("Sand"),  Tr::tr("Wine"),
                            Tr::tr("Indigo"),    Tr::tr("Olive"),  Tr::tr("Teal"),  Tr::tr("Grey")};
    menu.clear();
    for (qsizetype index = 0; index < names.size(); ++index) {
        const QRgb colour = categoryPalette.at(index);
        menu.addAction(typeSwatch({{}, colour}), names[index], this, [=] { recolour(colour); });
    }
    menu.addAction(Tr::tr("Another…"), this, [this, recolour] {
        if (const QColor colour = QColorDialog::getColor(shown().colour, this); colour.isValid()) {
            recolour(colour.rgb());
        }
    });
}

void TypeDetails::fillMergeMenu(QMenu& menu) {
    menu.clear();
    const auto& all = profiled_->types().types;
    for (map::TypeIndex heir = 0; heir < std::ssize(all); ++heir) {
        if (heir != type_) {
            menu.addAction(typeSwatch(all[heir]), withoutMnemonic(all[heir].name), this,
                           [this, heir] {
                               editShown(Tr::tr("Merge %1").arg(quoted(shown().name)),
                                         [=](map::PlayerTypes& types, map::TypeIndex type) {
                                             types.remove(type, heir);
                                         });
                           });
        }
    }
}

} // namespace playatlas
