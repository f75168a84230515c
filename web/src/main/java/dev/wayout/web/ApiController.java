package dev.wayout.web;

import static java.net.HttpURLConnection.HTTP_BAD_REQUEST;
import static java.net.HttpURLConnection.HTTP_CONFLICT;
import static java.net.HttpURLConnection.HTTP_GONE;

import dev.wayout.draw.HeatMap;
import dev.wayout.model.Waypoint;
import dev.wayout.output.JsonObject;
import dev.wayout.output.OutputFiles.ContentWriter;
import dev.wayout.read.InputException;
import dev.wayout.read.Plan;
import dev.wayout.read.input.ValueParser;
import dev.wayout.report.Answer;
import dev.wayout.report.HtmlRenderer;
import dev.wayout.report.PdfRenderer;
import dev.wayout.report.Renderer;
import dev.wayout.web.ScenarioDocument.Edit;
import dev.wayout.web.ScenarioDocument.SaveMode;
import dev.wayout.web.view.FloorView;
import dev.wayout.web.view.PageWording;
import dev.wayout.web.view.PlanResults;
import dev.wayout.web.view.ViewOptions;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Handles the web UI's requests. File changes and searches use separate locks, so storing a draft never waits for a
 * search.
 */
final class ApiController {
    /** The names of the examples. */
    private static final Set<String> EXAMPLES = Set.of(
            "surgery.yaml", "surgery.svg", "school.yaml", "office.yaml", "workshop.ifc", "library.dxf", "maze.txt");

    private final ScenarioDirectory baseDirectory;
    private final Object searchLock = new Object();
    private @Nullable ScenarioDirectory uploadDirectory;
    private volatile @Nullable ScenarioDocument document;
    private volatile FloorViews views = new FloorViews();
    private final RecentWork recentWork;

    ApiController(Path baseDirectory, Optional<Path> file, Map<String, List<String>> settings) throws IOException {
        this.baseDirectory = new ScenarioDirectory(baseDirectory, false);
        this.recentWork = new RecentWork(this.baseDirectory.path);
        if (file.isPresent()) {
            Path absolute = file.get().toAbsolutePath().normalize();
            document =
                    new ScenarioDocument(new ScenarioDirectory(absolute.resolveSibling(""), false), absolute, settings);
        }
    }

    /** Refuses a request from a tab that still shows another plan. {@code planId} is empty on the welcome screen. */
    void checkPlanId(String planId) {
        ScenarioDocument open = document;
        if (!planId.equals(open == null ? "" : open.id)) {
            throw new HttpException(HTTP_GONE, "Another plan is open now; reload the page.");
        }
    }

    Response get(String action, Map<String, String> query) throws IOException {
        String floor = query.getOrDefault("floor", "");
        return switch (action) {
            case "state" -> Response.json(getState());
            case "news" -> Response.json(requireOpen(document).pollChanges(views.listMapFiles()));
            case "picture" ->
                Response.image(
                        views.get(floor).findSourceImage().orElseThrow(() -> HttpException.notFound("picture")),
                        "png",
                        Map.of());
            case "layer" -> {
                HeatMap.Overlay layer =
                        views.get(floor).renderOverlay(query.containsKey("walls"), query.containsKey("plain"));
                yield Response.image(layer.image(), "bmp", Map.of("Wayout-Cells", layer.rows() + " " + layer.cols()));
            }
            case "fire" ->
                new Response("application/octet-stream", views.get(floor).encodeArrivalTimes());
            case "frame" -> {
                FloorView view = views.get(floor);
                yield Response.json(view.results()
                        .describeFrame(view.floor(), getNumber(query, "time"))
                        .orElseThrow(() -> HttpException.notFound("evacuation")));
            }
            case "way" ->
                Response.json(views.get(floor).describeRouteFrom(getNumber(query, "row"), getNumber(query, "col")));
            case "areas" -> Response.json(views.get(floor).describeAreas());
            case "layers" ->
                Response.json(JsonObject.of("layers", views.get(floor).layers().describeLayers()));
            case "layer-picture" ->
                Response.image(views.get(floor).layers().paintLayer(query.getOrDefault("name", "")), "png", Map.of());
            case "layer-at" ->
                Response.json(JsonObject.of(
                        "name",
                        views.get(floor)
                                .findLayer(
                                        getNumber(query, "row"), getNumber(query, "col"), getNumber(query, "radius"))));
            case "snap" -> {
                List<Waypoint> ends = Stream.of("", "last-")
                        .filter(prefix -> query.containsKey(prefix + "row"))
                        .map(prefix -> new Waypoint(getNumber(query, prefix + "row"), getNumber(query, prefix + "col")))
                        .toList();
                yield Response.json(
                        JsonObject.of("positions", views.get(floor).snapToFloor(ends, query.containsKey("ink"))));
            }
            default -> Response.asset(action.isEmpty() ? "index.html" : action);
        };
    }

    Response post(String action, Map<String, Object> request) throws IOException {
        return switch (action) {
            case "answer" ->
                computeResults(
                        getTree(request),
                        new ViewOptions(
                                String.valueOf(request.getOrDefault("colours", "")),
                                "true".equals(request.get("evacuates"))));
            case "report" ->
                createReport(
                        getString(request, "version"),
                        getString(request, "title"),
                        "true".equals(request.get("evacuates")),
                        Optional.ofNullable(request.get("sheet"))
                                .map(String::valueOf)
                                .map(PdfRenderer.SheetSize::parse));
            case "overlaps" -> findOverlaps(getTree(request), getInteger(request, "wall"));
            default -> Response.json(changeFiles(action, request));
        };
    }

    /** Stores an upload beside the open scenario or, if there is none, in a new directory. */
    synchronized Response receive(String name, byte[] bytes) throws IOException {
        ScenarioDocument open = document;
        if (open == null && uploadDirectory == null) {
            uploadDirectory = baseDirectory.createSubdirectoryFor(name);
        }
        ScenarioDirectory directory = open != null ? open.directory : requireOpen(uploadDirectory);
        return Response.json(JsonObject.of("name", directory.receive(name, bytes)));
    }

    private synchronized JsonObject getState() throws IOException {
        ScenarioDocument open = document;
        return open == null
                ? JsonObject.of("directory", baseDirectory.path)
                        .add(
                                "recent",
                                recentWork.listFiles().stream()
                                        .map(file -> JsonObject.of("file", file)
                                                .add("name", baseDirectory.path.relativize(file))))
                : open.getState();
    }

    private synchronized JsonObject changeFiles(String action, Map<String, Object> request) throws IOException {
        return switch (action) {
            case "open" -> {
                JsonObject state = open(getString(request, "name"), "true".equals(request.get("example")));
                yield request.containsKey("tree") ? requireOpen(document).replaceTree(getTree(request)) : state;
            }
            case "change" -> requireOpen(document).change(readEdit(request), "true".equals(request.get("force")));
            case "reopen" -> switchTo(recentWork.reopen(getString(request, "file")));
            case "close" -> switchTo(null);
            case "save" -> {
                ScenarioDocument open = requireOpen(document);
                JsonObject state = open.save(readEdit(request), SaveMode.valueOf(getString(request, "how")));
                recentWork.add(open);
                yield state;
            }
            case "discard" -> requireOpen(document).discard(getInteger(request, "revision"));
            default -> throw HttpException.notFound("page");
        };
    }

    private JsonObject open(String name, boolean isExample) throws IOException {
        if (document != null) {
            throw new HttpException(HTTP_CONFLICT, "A plan is open already; reload the page.");
        }
        ScenarioDirectory directory = uploadDirectory;
        uploadDirectory = null;
        if (isExample && EXAMPLES.contains(name)) {
            directory = baseDirectory.createSubdirectoryFor(name);
            for (String file : name.equals("surgery.yaml") ? List.of(name, "surgery.svg") : List.of(name)) {
                directory.receive(file, Response.readResource("examples/" + file));
            }
        }
        if (directory == null || !directory.hasReceived(directory.path.resolve(name))) {
            throw new HttpException(HTTP_BAD_REQUEST, "That file was not dropped here.");
        }
        return switchTo(new ScenarioDocument(directory, directory.path.resolve(name), Map.of()));
    }

    /** Nothing is lost, since every edit is already in a draft. */
    private JsonObject switchTo(@Nullable ScenarioDocument next) throws IOException {
        for (ScenarioDocument used :
                Stream.of(document, next).filter(Objects::nonNull).toList()) {
            recentWork.add(used);
        }
        document = next;
        views = new FloorViews();
        return getState();
    }

    /** If the scenario has an error, the response still includes the floors, so that it can be corrected. */
    private Response computeResults(Map<String, Object> tree, ViewOptions options) throws IOException {
        synchronized (searchLock) {
            ScenarioDocument open = requireOpen(document);
            FloorViews shown = views;
            JsonObject response = new JsonObject();
            try {
                open.checkNotStale(tree);
                PlanResults results = new PlanResults(open.read(tree), options);
                response.putAll(results.describe());
                shown.show(tree, results);
                response.add("scales", ScenarioYaml.describeScales(ScenarioYaml.parse(open.getScenarioPath(), tree)));
            } catch (InputException | IllegalArgumentException error) {
                String message =
                        PageWording.removeLocations(String.valueOf(error.getMessage()), open.getScenarioPath());
                response.put("error", PageWording.rewriteMessage(message));
                shown.showMapsOnly(tree, open::read);
            }
            return Response.json(response.add("floors", shown.describeFloors()));
        }
    }

    private Response findOverlaps(Map<String, Object> tree, int wallIndex) throws IOException {
        synchronized (searchLock) {
            Stream<JsonObject> overlaps = requireOpen(document).findWallOverlaps(tree, wallIndex).stream()
                    .map(overlap -> JsonObject.of("key", overlap.key()).add("index", overlap.index()));
            return Response.json(JsonObject.of("overlaps", overlaps));
        }
    }

    /** A report names and hashes the saved file, so it is computed from that file, which must be at {@code version}. */
    private Response createReport(
            String version, String title, boolean evacuates, Optional<PdfRenderer.SheetSize> sheetSize)
            throws IOException {
        synchronized (searchLock) {
            ScenarioDocument open = requireOpen(document);
            String name = open.name();
            List<String> command = List.of(
                    "wayout",
                    evacuates ? "evacuate" : "survey",
                    name,
                    "--report",
                    ScenarioDirectory.stem(name) + (evacuates ? "-evacuation.html" : ".html"),
                    "--title",
                    title);
            Plan plan = open.readSaved(version);
            sheetSize.ifPresent(_ -> PdfRenderer.requireScale(plan));
            Renderer renderer =
                    sheetSize.isPresent() ? new PdfRenderer(title, sheetSize.get()) : new HtmlRenderer(title, command);
            Answer answer = evacuates ? Answer.evacuate(plan) : Answer.survey(plan);
            byte[] report = ContentWriter.toBytes(out -> answer.write(renderer, out));
            open.requireSaved(version);
            return new Response("application/octet-stream", report);
        }
    }

    private static Edit readEdit(Map<String, Object> request) {
        return new Edit(getTree(request), getString(request, "base"), getInteger(request, "revision"));
    }

    private static Map<String, Object> getTree(Map<String, Object> request) {
        return JsonTrees.asObject(request.get("tree"));
    }

    private static String getString(Map<String, Object> request, String key) {
        return String.valueOf(request.get(key));
    }

    private static double getNumber(Map<String, String> query, String key) {
        return ValueParser.parseNumber(query.getOrDefault(key, ""));
    }

    /** Returns -1 if {@code key} is missing. */
    private static int getInteger(Map<String, Object> request, String key) {
        return (int) ValueParser.parseNumber(request.getOrDefault(key, "-1").toString());
    }

    private static <T> T requireOpen(@Nullable T value) {
        if (value == null) {
            throw new HttpException(HTTP_CONFLICT, "No plan is open.");
        }
        return value;
    }
}
