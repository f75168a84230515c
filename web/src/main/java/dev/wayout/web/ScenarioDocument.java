package dev.wayout.web;

import static java.net.HttpURLConnection.HTTP_BAD_REQUEST;
import static java.net.HttpURLConnection.HTTP_CONFLICT;
import static java.net.HttpURLConnection.HTTP_FORBIDDEN;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.wayout.output.JsonObject;
import dev.wayout.read.CachingPlanReader;
import dev.wayout.read.Plan;
import dev.wayout.read.input.FileStamp;
import dev.wayout.read.input.InvalidInputException;
import dev.wayout.read.input.NamedInput;
import dev.wayout.read.input.OpenedInput;
import dev.wayout.read.scenario.WallOverlap;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/**
 * The open scenario: its file and its {@link Draft}. Other tabs, processes and editors may change either, so both are reread
 * before every operation, and a version is replaced only by one derived from it, or after a backup.
 *
 * <p>Each change returns the state that it produced. Thread-safe, except that the caller must serialize {@link #read} and {@link #findWallOverlaps}.
 */
final class ScenarioDocument {
    /** How to save if that would overwrite comments, or changes that were made elsewhere. */
    enum SaveMode {
        ASK,
        COPY,
        /** Backs up the overwritten file beside it. */
        REPLACE
    }

    /**
     * A tab's scenario.
     *
     * @param base the version of the file that {@code tree} was derived from
     * @param revision the revision of the workspace that {@code tree} was derived from
     */
    record Edit(Map<String, Object> tree, String base, int revision) {}

    final ScenarioDirectory directory;

    /** The file that was opened, which may be a bare map. */
    private Path file;

    /** The last content of {@link #file} that could be read. */
    private SavedFile saved;

    /** Why {@link #file} cannot be read now; empty if it can. */
    private String fileError = "";

    private Optional<Draft> draft = Optional.empty();

    /** Incremented whenever {@link #getCurrent} changes. */
    private int revision;

    /** The paths that the user's own files reference. References in uploaded files are never trusted. */
    private final Set<Path> trusted = ConcurrentHashMap.newKeySet();

    private final CachingPlanReader planReader;

    /** Tells this plan from any other that a tab may still show. */
    final String id = UUID.randomUUID().toString();

    ScenarioDocument(ScenarioDirectory directory, Path opened, Map<String, List<String>> options) throws IOException {
        this.directory = directory;
        this.file = opened;

        this.saved = SavedFile.read(opened);
        this.planReader = createReader();
        trustSavedFiles();
        refresh();
        if (!options.isEmpty()) {
            replaceTree(ScenarioOptions.apply(file, getCurrent().tree(), options));
        }
    }

    /** Stores {@code tree} as an edit of the current version. */
    synchronized JsonObject replaceTree(Map<String, Object> tree) throws IOException {
        return change(new Edit(tree, getCurrent().base(), revision), false);
    }

    synchronized JsonObject getState() throws IOException {
        refresh();
        return describeState();
    }

    private JsonObject describeState() {
        Draft current = getCurrent();
        return JsonObject.of("name", name())
                .add("id", id)
                .add("directory", directory.path)
                .add(
                        "missing",
                        listReferencedFiles(current.tree())
                                .filter(path -> !isAllowed(path) || Files.notExists(path))
                                .map(path -> directory.path.relativize(path).toString()))
                .add("file", file)
                .add("earlier", findEarlierScenario().map(Path::toString).orElse(""))
                .add("tree", current.tree())
                .add("entries", ScenarioYaml.describeEntries(ScenarioYaml.parse(file, current.tree())))
                .add("base", current.base())
                .add("saved", saved.tree())
                .add("version", saved.version())
                .add("fileError", fileError)
                .add("exists", saved.isScenario())
                .add("revision", revision);
    }

    /** What the page polls to detect changes. {@code indirectFiles} are those that the maps name, such as a ROS map's image. */
    synchronized JsonObject pollChanges(List<Path> indirectFiles) throws IOException {
        refresh();
        Stream<Path> mapFiles =
                Stream.concat(listReferencedFiles(getCurrent().tree()).filter(this::isAllowed), indirectFiles.stream());
        return JsonObject.of("revision", revision)
                .add("version", saved.version())
                .add("fileError", fileError)
                .add("maps", mapFiles.distinct().map(FileStamp::read).toList().hashCode());
    }

    /** Stores {@code edit} as the draft. With {@code force}, a draft that it was not derived from is backed up and replaced. */
    synchronized JsonObject change(Edit edit, boolean force) throws IOException {
        ScenarioYaml.parse(file, edit.tree);
        try (LockFile _ = LockFile.acquire(file)) {
            refresh();
            if (edit.revision != revision && !force) {
                throw new HttpException(HTTP_CONFLICT, "elsewhere");
            }
            if (overwritesDraft(edit)) {
                backUpDraft();
            }
            setDraft(Optional.of(new Draft(edit.base, edit.tree)).filter(_ -> !edit.tree.equals(saved.tree())));
            return describeState();
        }
    }

    /** Backs up and deletes the draft, which must be the one of {@code expectedRevision}. */
    synchronized JsonObject discard(int expectedRevision) throws IOException {
        try (LockFile _ = LockFile.acquire(file)) {
            refresh();
            if (draft.isPresent() && expectedRevision != revision) {
                throw new HttpException(HTTP_CONFLICT, "elsewhere");
            }
            backUpDraft();
            setDraft(Optional.empty());
            return describeState();
        }
    }

    synchronized JsonObject save(Edit edit, SaveMode mode) throws IOException {
        try (LockFile _ = LockFile.acquire(file)) {
            refresh();
            String text = ScenarioYaml.toYaml(edit.tree);
            checkSavable(edit.tree, text);
            boolean writesFile = !isOnDisk(saved.version()) || !edit.tree.equals(saved.tree()) || mode == SaveMode.COPY;
            boolean overwritesChange = writesFile && saved.isScenario() && !isOnDisk(edit.base);
            boolean dropsComments = writesFile && ScenarioYaml.hasComments(saved.text());
            boolean overwritesDraft = overwritesDraft(edit);
            if (mode == SaveMode.ASK && (overwritesChange || overwritesDraft || dropsComments)) {
                throw new HttpException(
                        HTTP_CONFLICT, overwritesChange ? "changed" : overwritesDraft ? "draft" : "comments");
            }
            if (mode == SaveMode.REPLACE && saved.isScenario() && Files.exists(file)) {
                Files.copy(file, directory.findUnusedPath(name(), ".old"));
            }
            if (overwritesDraft) {
                backUpDraft();
            }
            Path target = mode == SaveMode.COPY
                    ? directory.findUnusedPath(ScenarioDirectory.stem(name()), ".yaml")
                    : getScenarioPath();
            if (writesFile) {
                SavedFile written = new SavedFile(ScenarioYaml.parse(target, edit.tree).source, edit.tree);
                ScenarioDirectory.writeAtomically(target, text.getBytes(UTF_8));
                saved = written;
            }
            Path previous = file;
            file = target;
            fileError = "";
            Files.deleteIfExists(Draft.getPath(previous));
            draft = Optional.empty();
            revision++;
            return describeState();
        }
    }

    Plan read(Map<String, Object> tree) {
        return planReader.read(getScenarioPath(), ScenarioYaml.toYaml(tree));
    }

    List<WallOverlap> findWallOverlaps(Map<String, Object> tree, int wallIndex) {
        return planReader.findWallOverlaps(getScenarioPath(), ScenarioYaml.toYaml(tree), wallIndex);
    }

    /** Reads the saved file, which must be at {@code version}, and its maps, without the cache. */
    Plan readSaved(String version) throws IOException {
        return createReader().read(getScenarioPath(), requireSaved(version).text());
    }

    synchronized SavedFile requireSaved(String version) throws IOException {
        refresh();
        if (!isOnDisk(version)) {
            throw new HttpException(HTTP_CONFLICT, name() + " on disk is not the scenario shown here; save it first.");
        }
        return saved;
    }

    /** Refuses {@code tree} if it is only an earlier content of a file that cannot be read now. */
    synchronized void checkNotStale(Map<String, Object> tree) {
        if (!fileError.isEmpty() && tree.equals(saved.tree())) {
            throw new IllegalArgumentException(fileError);
        }
    }

    synchronized Path getFile() {
        return file;
    }

    String name() {
        return String.valueOf(getScenarioPath().getFileName());
    }

    /** Where the scenario is saved or, for a bare map, will be. */
    synchronized Path getScenarioPath() {
        return saved.isScenario()
                ? file
                : directory.findUnusedPath(ScenarioDirectory.stem(String.valueOf(file.getFileName())), ".yaml");
    }

    private Draft getCurrent() {
        return draft.orElseGet(() -> new Draft(saved.version(), saved.tree()));
    }

    /** The draft is read first, because a save in another process writes the file before it deletes the draft. */
    private void refresh() throws IOException {
        Draft previous = getCurrent();
        Optional<Draft> draftOnDisk = Draft.read(file);
        try {
            SavedFile onDisk = SavedFile.read(file);
            if (saved.isScenario() && !onDisk.isScenario()) {
                throw NamedInput.of(file).error("it is no longer a scenario");
            }
            fileError = "";
            if (!onDisk.version().equals(saved.version())) {
                saved = onDisk;
                trustSavedFiles();
            }
        } catch (InvalidInputException error) {
            fileError = String.valueOf(error.getMessage());
        }
        if (!draftOnDisk.equals(draft)) {
            draft = draftOnDisk;
            // Files that were dropped on the page of the process that wrote the draft.
            listReferencedFiles(getCurrent().tree())
                    .filter(path -> !trusted.contains(path)
                            && directory.path.equals(path.getParent())
                            && Files.isRegularFile(path))
                    .forEach(directory::markReceived);
        }
        if (!getCurrent().equals(previous)) {
            revision++;
        }
    }

    private void setDraft(Optional<Draft> replacement) throws IOException {
        if (replacement.isPresent()) {
            replacement.get().write(file);
        } else {
            Files.deleteIfExists(Draft.getPath(file));
        }
        draft = Draft.read(file);
        revision++;
    }

    private boolean overwritesDraft(Edit edit) {
        return edit.revision != revision
                && draft.filter(other -> !other.tree().equals(edit.tree)).isPresent();
    }

    private void backUpDraft() throws IOException {
        if (draft.isPresent()) {
            ScenarioDirectory.writeAtomically(
                    directory.findUnusedPath(name(), ".unsaved"),
                    ScenarioYaml.toYaml(draft.get().tree()).getBytes(UTF_8));
        }
    }

    private boolean isOnDisk(String version) {
        return saved.isScenario() && fileError.isEmpty() && saved.version().equals(version);
    }

    private void checkSavable(Map<String, Object> tree, String text) {
        // A saved file is trusted, so it must not reference a path that is not allowed yet.
        if (!listReferencedFiles(tree).allMatch(this::isAllowed)) {
            throw new HttpException(HTTP_FORBIDDEN, "It names a file that is not one of this scenario's.");
        }
        if (text.contains(OpenedInput.REPLACEMENT_CHARACTER)) {
            throw new HttpException(
                    HTTP_BAD_REQUEST,
                    name() + " has characters that are not UTF-8, which saving would damage. Retype them here, or"
                            + " convert the file to UTF-8.");
        }
    }

    private boolean isAllowed(Path path) {
        return trusted.contains(path) || directory.hasReceived(path);
    }

    private void trustSavedFiles() {
        if (!directory.hasReceived(file)) {
            listReferencedFiles(saved.tree())
                    .filter(path -> !directory.hasReceived(path))
                    .forEach(trusted::add);
        }
    }

    private CachingPlanReader createReader() {
        return new CachingPlanReader(path -> trusted.contains(path.normalize()), directory::hasReceived);
    }

    /** The scenario first saved for this map, or the first upload of this name, unless that is the open file. */
    private Optional<Path> findEarlierScenario() {
        String opened = String.valueOf(file.getFileName());
        if (saved.isScenario() && !directory.hasReceived(file)) {
            return Optional.empty();
        }
        Path first = directory.hasReceived(file)
                ? directory.path.resolveSibling(ScenarioDirectory.stem(opened))
                : directory.path;
        return Stream.of(first.resolve(ScenarioDirectory.stem(opened) + ".yaml"), first.resolve(opened))
                .filter(Files::isRegularFile)
                .findFirst()
                .filter(found -> !found.equals(file));
    }

    /** The map, hazard and rules files that {@code scenario} references. */
    private Stream<Path> listReferencedFiles(Map<String, Object> scenario) {
        Collection<?> floors = scenario.get("floors") instanceof Map<?, ?> all ? all.values() : List.of();
        return Stream.concat(Stream.of(scenario), floors.stream())
                .flatMap(floor -> floor instanceof Map<?, ?> fields
                        ? Stream.of(
                                fields.get("map"),
                                fields.get("rules"),
                                fields.get("hazard") instanceof Map<?, ?> hazard
                                        ? hazard.get("file")
                                        : fields.get("hazard"))
                        : Stream.of(floor))
                .filter(name -> name instanceof String text && text.matches("\\P{Cntrl}+"))
                .map(name -> directory.path.resolve(name.toString()).normalize());
    }
}
