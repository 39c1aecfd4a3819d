import UIKit

func passwordRowColor(index: Int) -> UIColor {
  srand48(index)
  return UIColor(hue: drand48(), saturation: 0.5, brightness: 0.9, alpha: 1)
}
