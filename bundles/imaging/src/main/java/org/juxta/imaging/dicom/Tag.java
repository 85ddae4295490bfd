package org.juxta.imaging.dicom;

import java.util.Arrays;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The attributes that are kept. Others are passed over unread. */
enum Tag {
    TRANSFER_SYNTAX(0x00020010),
    SOP_CLASS(0x00080016),
    SERIES(0x0020000E),
    INSTANCE_NUMBER(0x00200013),
    POSITION(0x00200032),
    ORIENTATION(0x00200037),
    SAMPLES_PER_PIXEL(0x00280002),
    PHOTOMETRIC(0x00280004),
    PLANAR(0x00280006),
    FRAMES(0x00280008),
    ROWS(0x00280010),
    COLUMNS(0x00280011),
    BITS_ALLOCATED(0x00280100),
    BITS_STORED(0x00280101),
    SIGNED(0x00280103),
    WINDOW_CENTRE(0x00281050),
    WINDOW_WIDTH(0x00281051),
    INTERCEPT(0x00281052),
    SLOPE(0x00281053),
    WINDOW_FUNCTION(0x00281056),
    PALETTE_DESCRIPTOR(0x00281101),
    RED(0x00281201),
    GREEN(0x00281202),
    BLUE(0x00281203),
    TABLE_DESCRIPTOR(0x00283002),
    TABLE(0x00283006),
    PRESENTATION_SHAPE(0x20500020),
    FRAME_OFFSETS(0x3004000C),
    MODALITY_TABLE(0x00283000, true),
    POSITION_GROUP(0x00209113, true),
    ORIENTATION_GROUP(0x00209116, true),
    WINDOW_GROUP(0x00289132, true),
    RESCALE_GROUP(0x00289145, true),
    SHARED_GROUPS(0x52009229, true),
    FRAME_GROUPS(0x52009230, true);

    private static final Map<Integer, Tag> BY_CODE =
            Arrays.stream(values()).collect(Collectors.toMap(tag -> tag.code, tag -> tag));

    private final int code;
    private final boolean sequence;

    Tag(int code) {
        this(code, false);
    }

    Tag(int code, boolean sequence) {
        this.code = code;
        this.sequence = sequence;
    }

    static @Nullable Tag of(int code) {
        return BY_CODE.get(code);
    }

    boolean isSequence() {
        return sequence;
    }
}
