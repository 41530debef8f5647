package org.tilewright.benchmarks.wiring;

import com.badlogic.gdx.ApplicationAdapter;
import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.assets.loaders.resolvers.AbsoluteFileHandleResolver;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3Application;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3ApplicationConfiguration;
import com.badlogic.gdx.maps.tiled.TiledMap;
import com.badlogic.gdx.maps.tiled.TmxMapLoader;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;

/** The baseline's side: libGDX on its own desktop backend. */
public final class LibGdx {
    private LibGdx() {}

    /** Does {@code work} on this thread, in an application whose window fills the {@link Screen}. */
    public static <R> R inWindow(Callable<R> work) throws ExecutionException, InterruptedException {
        Lwjgl3ApplicationConfiguration window = new Lwjgl3ApplicationConfiguration();
        window.setWindowedMode(Screen.WIDTH, Screen.HEIGHT);
        window.setDecorated(false);
        // As on our canvas, there is no depth or stencil buffer to slow a software renderer.
        window.setBackBufferConfig(8, 8, 8, 0, 0, 0, 0);
        window.disableAudio(true);
        FutureTask<R> task = new FutureTask<>(work);
        // The constructor is the application's main loop.
        new Lwjgl3Application(
                new ApplicationAdapter() {
                    @Override
                    public void render() {
                        task.run();
                        Gdx.app.exit();
                    }
                },
                window);
        return task.get();
    }

    /** Call this inside {@link #inWindow}. */
    public static TiledMap load(String file) {
        return new TmxMapLoader(new AbsoluteFileHandleResolver()).load(file);
    }
}
