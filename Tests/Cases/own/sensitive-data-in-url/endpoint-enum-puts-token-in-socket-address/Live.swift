import Foundation

func listen(accessToken: String) -> URLSessionWebSocketTask {
  URLSession.shared.webSocketTask(with: Endpoint.stream(accessToken: accessToken).url)
}
