package org.tilewright.tools.internal.objects;

import java.util.List;
import java.util.Optional;
import org.osgi.service.component.annotations.Component;
import org.tilewright.model.TilePoint;
import org.tilewright.render.PixelPoint;
import org.tilewright.tools.EditSession;
import org.tilewright.tools.Plan;
import org.tilewright.tools.Tool;

/** Places instances of the selected instance's template, or else of the one that was chosen last. */
@Component(service = Tool.class)
public final class InsertTemplateTool extends DrawingTool {
    static final String ID = "org.tilewright.insertTemplate";

    public InsertTemplateTool() {
        super("insertTemplate", "Insert Template", 680);
    }

    @Override
    public Optional<String> refusal(EditSession session) {
        return super.refusal(session)
                .or(() -> Optional.of("Choose a template: Object > Place Template")
                        .filter(text -> templateOf(session).isEmpty()));
    }

    @Override
    public Optional<String> hint(EditSession session, TilePoint cell) {
        return templateOf(session).map(chosen -> String.valueOf(chosen.file().getFileName()));
    }

    @Override
    public Optional<Plan> plan(EditSession session, TilePoint cell) {
        PixelPoint place = placeOf(session);
        return templateOf(session)
                .map(chosen -> new Plan(
                        "Add Template Instance",
                        Plan.Showing.RESULT,
                        adding(session, chosen::addTo, List.of(chosen.instanceAt(place.x(), place.y())))));
    }

    private static Optional<ChosenTemplate> templateOf(EditSession session) {
        return session.easel().chosen(session.easel().sight()).all().stream()
                .flatMap(seen -> ChosenTemplate.of(seen.object().own(), session.map()).stream())
                .findFirst()
                .or(session.easel()::template);
    }
}
