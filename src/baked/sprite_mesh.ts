// The triangles that the client draws instead of a frame's whole rectangle.
//
//   mesh = u8 0 (rectangle) | u8 1 (nothing)
//        | u8 2, u16 vertices, u32 indices, u16 source w h, i32 source x y,
//          u16 x y for each vertex, u16 for each index
import type { ByteReader } from "../syntax/byte_reader.ts";
import { faultAt } from "./faults.ts";

const MOST_INDICES_PER_VERTEX = 6;

/** The first byte of a mesh. */
export enum MeshKind {
  Quad,
  Empty,
  Triangles,
}

/** The outline of a frame that was cropped to what it shows. */
export interface TriangleMesh {
  kind: "triangles";
  /** The size of the picture before cropping. */
  sourceWidth: number;
  sourceHeight: number;
  /** Where the cropped frame's top left corner lies in that picture. */
  sourceX: number;
  sourceY: number;
  vertices: [x: number, y: number][];
  /** Into `vertices`, three for each triangle. */
  indices: number[];
}

/** An `empty` frame is not drawn at all. */
export type SpriteMesh = { kind: "empty" } | TriangleMesh;

interface Size {
  width: number;
  height: number;
}

export function readMesh(
  reader: ByteReader,
  frame: Size,
): SpriteMesh | undefined {
  const start = reader.offset;
  const kind = reader.u8();
  if (kind === MeshKind.Quad) return undefined;
  if (kind === MeshKind.Empty) return { kind: "empty" };
  if (kind !== MeshKind.Triangles) {
    throw faultAt(start, `The mesh kind is ${kind}, not 0, 1 or 2`);
  }
  const vertexCount = reader.u16(), indexCount = reader.u32();
  // Checked first, since these counts decide how much is allocated.
  const countFault = findCountFault(vertexCount, indexCount);
  if (countFault) throw faultAt(start, `The mesh ${countFault}`);

  const mesh: TriangleMesh = {
    kind: "triangles",
    sourceWidth: reader.u16(),
    sourceHeight: reader.u16(),
    sourceX: reader.i32(),
    sourceY: reader.i32(),
    vertices: Array.from(
      { length: vertexCount },
      () => [reader.u16(), reader.u16()],
    ),
    indices: Array.from({ length: indexCount }, () => reader.u16()),
  };
  const fault = findSourceFault(mesh, frame) ?? findVertexFault(mesh, frame) ??
    findTriangleFault(mesh);
  if (fault) throw faultAt(start, `The mesh ${fault}`);
  return mesh;
}

function findCountFault(vertices: number, indices: number): string | undefined {
  if (vertices < 3) return `has a vertex count of ${vertices}; it needs 3`;
  if (indices === 0 || indices % 3 !== 0) {
    return `has an index count of ${indices}, which makes no whole triangles`;
  }
  if (indices > vertices * MOST_INDICES_PER_VERTEX) {
    return `has ${indices} indices, over ${MOST_INDICES_PER_VERTEX} for each of its ${vertices} vertices`;
  }
  return undefined;
}

function findSourceFault(
  { sourceWidth, sourceHeight, sourceX, sourceY }: TriangleMesh,
  { width, height }: Size,
): string | undefined {
  const source = `${sourceWidth}x${sourceHeight}`;
  if (sourceWidth === 0 || sourceHeight === 0) {
    return `has a source size of ${source}`;
  }
  const overlaps = sourceX < sourceWidth && sourceX + width > 0 &&
    sourceY < sourceHeight && sourceY + height > 0;
  if (overlaps) return undefined;
  return `puts its frame at ${sourceX} ${sourceY}, wholly outside its ${source} source`;
}

function findVertexFault(
  { vertices }: TriangleMesh,
  { width, height }: Size,
): string | undefined {
  const frame = `${width}x${height} frame`;
  const outside = vertices.find(([x, y]) => x > width || y > height);
  if (outside) {
    return `has the vertex ${outside.join(" ")} outside its ${frame}`;
  }
  const touches = (axis: 0 | 1, edge: number) =>
    vertices.some((vertex) => vertex[axis] === edge);
  const fills = touches(0, 0) && touches(0, width) && touches(1, 0) &&
    touches(1, height);
  return fills ? undefined : `does not touch all four edges of its ${frame}`;
}

function findTriangleFault(
  { vertices, indices }: TriangleMesh,
): string | undefined {
  const stray = indices.find((index) => index >= vertices.length);
  if (stray !== undefined) {
    return `has the index ${stray}, past its ${vertices.length} vertices`;
  }
  let winding = 0;
  for (let at = 0; at < indices.length; at += 3) {
    const [ax, ay] = vertices[indices[at]];
    const [bx, by] = vertices[indices[at + 1]];
    const [cx, cy] = vertices[indices[at + 2]];
    const turn = Math.sign((bx - ax) * (cy - ay) - (by - ay) * (cx - ax));
    if (turn === 0) return `has no area in triangle ${at / 3}`;
    if (turn === -winding) return `changes its winding at triangle ${at / 3}`;
    winding = turn;
  }
  return undefined;
}
