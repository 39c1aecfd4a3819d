import ShrikeEngine
import ShrikeModel

/// `shrike mcp`. It serves the stateless protocol of 2026-07-28, and the earlier ones that begin with a handshake.
package struct AgentServer {
  private static let statelessVersion: String = "2026-07-28"
  /// The newest first.
  private static let handshakeVersions: [String] = ["2025-11-25", "2025-06-18"]
  private static let instructions: JSON = """
    Shrike finds security flaws in Swift and iOS code. After you change such code, call `scan` with `changed`, fix the \
    cause of each finding, and scan again. Do not suppress or baseline a finding unless the user agrees.
    """
  /// The tools and capabilities never change while the server runs.
  private static let lifetime: JSON = ["cacheScope": "public", "ttlMs": 3_600_000]

  private let connection: Connection
  private let identity: JSON
  private let tools: AgentTools

  /// A server that reads only below `folder`, an absolute path without links.
  package init(connection: Connection, version: String, folder: String, environment: [String: String]) {
    self.connection = connection
    identity = ["name": "shrike", "version": .string(version)]
    tools = AgentTools(folder: folder, environment: environment)
  }

  /// Serves until the input ends.
  package func run() {
    while let message: Connection.Message = connection.receive() {
      if message.id != nil { connection.answer(message) { try result(of: message.method, message.parameters) } }
      Heap.shrink()
    }
  }

  private func result(of method: String, _ parameters: JSON) throws(RemoteError) -> JSON {
    guard let version: JSON = parameters["_meta"]?["io.modelcontextprotocol/protocolVersion"] else {
      return try method == "initialize" ? handshake(parameters) : content(of: method, parameters)
    }
    guard version.string == Self.statelessVersion else {
      let supported: JSON = .strings([Self.statelessVersion] + Self.handshakeVersions)
      throw RemoteError(
        .unsupportedVersion, "unsupported protocol version", data: ["supported": supported, "requested": version])
    }
    guard parameters["_meta"]?["io.modelcontextprotocol/clientCapabilities"] != nil else {
      throw RemoteError(.invalidParameters, "_meta lacks io.modelcontextprotocol/clientCapabilities")
    }
    return try content(of: method, parameters).adding([
      "resultType": "complete", "_meta": ["io.modelcontextprotocol/serverInfo": identity],
    ])
  }

  private func handshake(_ parameters: JSON) -> JSON {
    let version: String? = Self.handshakeVersions.first { $0 == parameters["protocolVersion"]?.string }
    return [
      "protocolVersion": .string(version ?? Self.handshakeVersions[0]), "capabilities": ["tools": [:]],
      "serverInfo": identity, "instructions": Self.instructions,
    ]
  }

  private func content(of method: String, _ parameters: JSON) throws(RemoteError) -> JSON {
    switch method {
    case "ping": return [:]
    case "server/discover":
      return Self.lifetime.adding([
        "supportedVersions": .strings([Self.statelessVersion] + Self.handshakeVersions),
        "capabilities": ["tools": [:]], "instructions": Self.instructions,
      ])
    case "tools/list": return Self.lifetime.adding(["tools": .array(tools.all.map(\.definition))])
    case "tools/call":
      guard let tool: Tool = tools.all.first(where: { $0.name == parameters["name"]?.string }) else {
        throw RemoteError(
          .invalidParameters, "no such tool; there are \(tools.all.map(\.name).joined(separator: ", "))")
      }
      return tool.result(for: parameters["arguments"] ?? .null)
    default: throw RemoteError(unknownMethod: method)
    }
  }
}
