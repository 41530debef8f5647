package org.tilewright.graphics;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tilewright.registry.internal.Device;
import org.tilewright.render.gl.internal.GlSurfaces;
import org.tilewright.render.gl.internal.instancing.InstancedRenderer;
import org.tilewright.render.internal.pages.PageRenderer;
import org.tilewright.render.internal.view.Renderers;

class RendererChoiceTest {
    @ParameterizedTest
    @CsvSource({
        "GPU,'',Instancing",
        "SOFTWARE_OPENGL,'',Pages",
        "OPENGL_2_1,'',Pages",
        "NO_OPENGL,'',Pages",
        "GPU,org.tilewright.pages,Pages",
        "SOFTWARE_OPENGL,org.tilewright.instancing,Instancing",
        "NO_OPENGL,org.tilewright.instancing,Pages",
        "GPU,gone,Instancing"
    })
    void theFittestRendererIsChosenUnlessAnotherThatCanDrawIsPreferred(Device device, String preferred, String chosen) {
        Renderers renderers = new Renderers();
        PageRenderer pages = new PageRenderer();
        renderers.addRenderer(pages);
        renderers.addRenderer(new InstancedRenderer(pages));
        renderers.prefer(preferred);
        assertEquals(chosen, renderers.suitedTo(device).get(0).name());
    }

    @ParameterizedTest
    @CsvSource({
        "true,'llvmpipe (LLVM 15.0.6, 256 bits)',SOFTWARE_OPENGL",
        "true,D3D12 (Microsoft Basic Render Driver),SOFTWARE_OPENGL",
        "true,NVIDIA GeForce RTX 3060/PCIe/SSE2,GPU",
        "false,Apple M1,OPENGL_2_1"
    })
    void theDriversNameTellsSoftwareFromAGpu(boolean modern, String name, Device device) {
        assertEquals(device, GlSurfaces.deviceOf(modern, name));
    }
}
