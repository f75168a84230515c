/** Benchmarks against other libraries and hand-optimized baselines. Not shipped. */
@org.jspecify.annotations.NullMarked
module dev.wayout.bench {
    requires dev.wayout.io;
    requires java.management;
    requires crux;
    requires gand;
    requires gdcrux;
    requires gdx;
    requires gdx.ai;
    requires jmh.core;
    requires org.jgrapht.core;
}
